#pragma once

#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "shared/document/prefabs.h"

namespace gantry {

inline QIcon categoryIcon(Category category) {
    return icon(QString("category-") + QString(categoryName(category)).toLower(), colours::dimText);
}

inline std::string_view entityIconName(const ResolvedEntity& entity) {
    if (entity.placeholder) {
        return "warning";
    }
    // What has no look of its own is known by what it does.
    constexpr std::array<std::pair<std::string_view, std::string_view>, 10> marks{
        {{"Camera", "camera"},
         {"CameraZone", "frame"},
         {"Trigger", "trigger"},
         {"Timer", "timer"},
         {"Counter", "counter"},
         {"Watcher", "watcher"},
         {"Gate", "category-logic"},
         {"Spawner", "spawner"},
         {"Emitter", "particles"},
         {"Light", "light"}}};
    if (!entity.components.contains("Model") && !entity.components.contains("Sprite")) {
        const Record* gate = entity.components.findRecord("Gate");
        if (gate && (gate->text("mode") == "or" || gate->text("mode") == "not")) {
            return gate->text("mode") == "or" ? "gate-or" : "gate-not";
        }
        for (const auto& [component, name] : marks) {
            if (entity.components.contains(component)) {
                return name;
            }
        }
    }
    return entity.prefab.empty() ? "entity" : "prefab";
}

inline QIcon entityIcon(const ResolvedEntity& entity) {
    const QRgb colour = entity.prefab.empty() ? colours::text : colours::accent;
    return icon(toQt(entityIconName(entity)), entity.placeholder ? colours::warning : colour);
}

} // namespace gantry
