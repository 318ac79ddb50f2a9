#include "editor/ui/scene/scene_menu.h"

#include "editor/tools/gizmo.h"
#include "editor/tools/picking.h"
#include "editor/ui/actions/action_table.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"

#include <QMenu>

namespace gantry {
namespace {

/// The window's own actions, so that they show its shortcuts and know when they can be used.
void addRows(QMenu& menu, const QWidget& scene, const QStringList& ids) {
    for (const QString& id : ids) {
        if (id == "-") {
            menu.addSeparator();
        } else if (auto* action = scene.window()->findChild<QAction*>(id)) {
            menu.addAction(action);
        }
    }
}

/// `path` is that of one of the window's menus.
void addSubmenu(QMenu& menu, const QWidget& scene, const QString& path) {
    QStringList ids;
    for (const ActionRow& row : actionTable()) {
        if (row.menu == path) {
            ids << (row.startsGroup ? QStringList{"-", row.id} : QStringList{row.id});
        }
    }
    QMenu* submenu = menu.addMenu(path.section('/', -1));
    submenu->setToolTipsVisible(true);
    addRows(*submenu, scene, ids);
}

void addChoices(QMenu& menu, Editor& editor, std::span<const EntityId> under) {
    constexpr std::size_t most = 20;
    QMenu* choices = menu.addMenu("Select");
    for (const EntityId& id : under.first(std::min(under.size(), most))) {
        const std::string& name = editor.level().resolved().find(id)->name;
        QAction* choice = choices->addAction(asMenuText(toQt(name.empty() ? id : name)));
        choice->setCheckable(true);
        choice->setChecked(editor.level().isSelected(id));
        QObject::connect(choice, &QAction::triggered, &editor,
                         [&editor, id] { editor.level().select({id}); });
    }
    menu.addSeparator();
}

void open(Editor& editor, QWidget& scene, glm::vec2 pixel, std::span<const EntityId> under) {
    QMenu* menu = contextMenu(scene);
    menu->setObjectName("scene menu");
    if (under.size() > 1) {
        addChoices(*menu, editor, under);
    }
    if (editor.level().selection().empty()) {
        addRows(*menu, scene,
                {"create", "paste", "select-all", "-", "play-from-here", "-", "frame", "view-flat",
                 "view-game", "view-orbit"});
    } else {
        addRows(*menu, scene,
                {"cut", "copy", "paste", "duplicate", "delete", "-", "rename", "add-component",
                 "group", "hide", "lock", "-", "flip", "drop"});
        addSubmenu(*menu, scene, "Entity/Align");
        addSubmenu(*menu, scene, "Entity/Model");
        addSubmenu(*menu, scene, "Prefab");
        addRows(*menu, scene, {"-", "play-from-here", "frame"});
    }
    menu->popup(scene.mapToGlobal(QPointF(pixel.x, pixel.y).toPoint()));
}

} // namespace

void showSceneMenu(Editor& editor, QWidget& scene, glm::vec2 pixel) {
    OpenLevel& level = editor.level();
    editor.pointAt(editor.view().toPlane(pixel, gridDepth(level)));
    const std::vector<EntityId> under = pickAll(editor.toolContext(), pixel);
    if (under.empty()) {
        level.select({});
    } else if (std::ranges::none_of(under,
                                    [&](const EntityId& id) { return level.isSelected(id); })) {
        level.select({under.front()});
    }
    open(editor, scene, pixel, under);
}

void showSelectionMenu(Editor& editor, QWidget& scene) {
    const glm::vec2 size = editor.view().size;
    const auto gizmo = gizmoOf(editor.toolContext(), GizmoKind::Move);
    open(editor, scene, gizmo ? glm::clamp(gizmo->middle, glm::vec2(0), size) : size / 2.0F, {});
}

} // namespace gantry
