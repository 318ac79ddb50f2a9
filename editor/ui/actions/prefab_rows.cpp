#include "editor/model/apply_edits.h"
#include "editor/model/hierarchy_edits.h"
#include "editor/model/overrides.h"
#include "editor/model/prefab_edits.h"
#include "editor/ui/actions/table.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/prefabs/prefab_commands.h"

namespace gantry {
namespace {

/// The instances that are selected, or have a part that is.
std::vector<EntityId> selectedInstances(Editor& editor) {
    const OpenLevel& level = editor.level();
    std::set<EntityId> instances;
    for (const EntityId& id : level.selection()) {
        const EntityId& owner = level.resolved().find(id)->owner;
        if (!level.resolved().find(owner)->prefab.empty()) {
            instances.insert(owner);
        }
    }
    return {instances.begin(), instances.end()};
}

/// Of a nested instance, its own prefab; of any other part, that of the whole.
std::string selectedPrefab(Editor& editor) {
    const ResolvedLevel& resolved = editor.level().resolved();
    const ResolvedEntity* entity = resolved.find(editor.level().selection().front());
    while (entity->prefab.empty() && entity->isPartOfInstance() && resolved.parentOf(*entity)) {
        entity = resolved.parentOf(*entity);
    }
    return entity->prefab;
}

QString withoutFolder(Editor& editor) {
    return editor.current().project() ? ""
                                      : "Save the level first, so that the prefab has a folder.";
}

QString withoutWholeEntity(Editor& editor) {
    const OpenLevel& level = editor.level();
    const bool hasRecord = std::ranges::any_of(level.selection(), [&](const EntityId& id) {
        return level.document().findEntity(id) != nullptr;
    });
    return hasRecord ? withoutFolder(editor) : "Select a whole entity first.";
}

QString withoutInstances(Editor& editor) {
    const OpenLevel& level = editor.level();
    const bool hasInstance = std::ranges::any_of(level.selection(), [&](const EntityId& id) {
        return !level.resolved().find(level.resolved().find(id)->owner)->prefab.empty();
    });
    return hasInstance ? "" : "Select an instance of a prefab first.";
}

QString withoutOneInstance(Editor& editor) {
    return editor.level().selection().size() == 1 && !selectedPrefab(editor).empty()
               ? withoutFolder(editor)
               : "Select one instance of a prefab first.";
}

/// Only a lone instance is compared with its prefab, since a selection can be vast.
QString withoutOverrides(Editor& editor) {
    const OpenLevel& level = editor.level();
    const QString obstacle = withoutInstances(editor);
    const bool isUnchanged =
        obstacle.isEmpty() && level.selection().size() == 1 &&
        !hasOverrides(level, *level.resolved().find(level.selection().front()));
    return isUnchanged ? "It is as its prefab has it." : obstacle;
}

QString withoutOverridesToApply(Editor& editor) {
    QString obstacle = withoutOneInstance(editor);
    if (obstacle.isEmpty()) {
        obstacle = toQt(obstacleToApplying(editor.level(), editor.level().selection().front()));
    }
    return obstacle.isEmpty() ? withoutOverrides(editor) : obstacle;
}

void revertOverrides(Editor& editor) {
    editor.edit("Revert to prefab", [&](Transaction& edit) {
        for (const EntityId& id : selectedInstances(editor)) {
            revertInstance(edit, id);
        }
    });
}

void unpackSelection(Editor& editor) {
    editor.edit("Unpack prefab",
                [&](Transaction& edit) { unpackInstances(edit, selectedInstances(editor)); });
}

} // namespace

void addPrefabRows(Table& table) {
    table.menu = "Prefab";
    table
        .add("make-prefab", "Make prefab…", "Saves the selection as a prefab in the Library.",
             makePrefab)
        .icon("prefab")
        .keys("Ctrl+M")
        .unless(withoutWholeEntity);
    table
        .add("make-variant", "Make variant…",
             "Starts a prefab that follows the instance's prefab, but for its own changes.",
             [](Editor& editor, QWidget* window) {
                 makeVariant(editor, window, selectedPrefab(editor));
             })
        .unless(withoutOneInstance);
    table
        .add("edit-prefab", "Edit prefab",
             "Opens the instance's prefab by itself. Every instance follows.",
             [](Editor& editor, QWidget* window) {
                 editPrefab(editor, window, selectedPrefab(editor));
             })
        .icon("open")
        .keys("Ctrl+E")
        .unless(withoutOneInstance);
    table
        .add("apply-overrides", "Apply all overrides",
             "Moves the instance's changes into its prefab.",
             [](Editor& editor, QWidget* window) {
                 applyOverrides(editor, window, EntityId(editor.level().selection().front()));
             })
        .unless(withoutOverridesToApply)
        .startsGroup();
    table
        .add("revert-overrides", "Revert all overrides",
             "Drops the instance's changes, but for its place and its links to the level.",
             revertOverrides)
        .unless(withoutOverrides);
    table.add("unpack", "Unpack prefab", "Turns an instance into plain entities.", unpackSelection)
        .unless(withoutInstances)
        .startsGroup();
}

} // namespace gantry
