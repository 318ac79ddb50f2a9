#include "editor/ui/inspector/component_picker.h"

#include "editor/ui/common/entity_icons.h"
#include "editor/ui/common/search_popup.h"
#include "editor/ui/common/theme.h"

#include <fmt/format.h>

namespace gantry {

void pickComponent(QWidget& button, const std::vector<const ComponentType*>& types,
                   const std::function<void(const ComponentType&)>& chosen,
                   const std::function<void()>& makeNew) {
    std::vector<SearchPopup::Entry> entries{{icon("add"), "New script component…",
                                             "Write one of your own in Lua.", "scripts", makeNew}};
    for (const ComponentType* type : types) {
        const std::string needs =
            type->needs.empty() ? "" : fmt::format(" Needs {}.", fmt::join(type->needs, " and "));
        entries.push_back({categoryIcon(type->category), toQt(type->name), toQt(type->help + needs),
                           categoryName(type->category), [chosen, type] { chosen(*type); }});
    }
    auto* popup = new SearchPopup(button, "components", std::move(entries));
    popup->resize(button.width(), 380);
    const QRect window = button.window()->geometry();
    QPoint corner = button.mapToGlobal(QPoint(0, button.height() + 2));
    if (corner.y() + popup->height() > window.bottom()) {
        corner.ry() -= popup->height() + button.height() + 4;
    }
    popup->move(corner);
    popup->show();
}

} // namespace gantry
