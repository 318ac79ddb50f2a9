#include "editor/model/entity_edits.h"
#include "editor/model/flag_edits.h"
#include "editor/model/outline_order.h"
#include "editor/ui/actions/table.h"
#include "editor/ui/inspector/component_menu.h"
#include "editor/ui/state/aim.h"

namespace gantry {
namespace {

void createEmptyEntity(Editor& editor) {
    EntityId id;
    const glm::dvec2 middle = glm::floor(aimedPlace(editor)) + 0.5F;
    editor.edit("Create entity",
                [&](Transaction& edit) { id = createEntity(edit, "Entity", {}, {middle, 0}); });
    editor.level().select({id});
    editor.chooseTool(Tool::Select);
}

void duplicateSelection(Editor& editor) {
    std::vector<EntityId> copies;
    editor.edit("Duplicate", [&](Transaction& edit) {
        copies = duplicateEntities(edit, editor.level().selection());
        edit.publish();
        moveEntities(edit, startMove(editor.level(), copies), {1, 0});
    });
    editor.level().select(std::move(copies));
}

void deleteSelection(Editor& editor) {
    editor.edit("Delete",
                [&](Transaction& edit) { deleteEntities(edit, editor.level().selection()); });
}

void selectChildren(Editor& editor) {
    std::vector<EntityId> children;
    for (const EntityId& id : editor.level().selection()) {
        std::ranges::copy(editor.level().resolved().childrenOf(id), std::back_inserter(children));
    }
    editor.level().select(std::move(children));
}

QString withoutChildren(Editor& editor) {
    const OpenLevel& level = editor.level();
    const auto isParent = [&](const EntityId& id) {
        return !level.resolved().childrenOf(id).empty();
    };
    return std::ranges::any_of(level.selection(), isParent)
               ? ""
               : "Select an entity that has children first.";
}

template <EntityFlag flag>
bool selectionHas(Editor& editor) {
    return allHaveFlag(editor.level().document(), editor.level().selection(), flag);
}

template <EntityFlag flag>
QString toggleName(Editor& editor) {
    return flagVerb(flag, !selectionHas<flag>(editor));
}

template <EntityFlag flag>
void toggle(Editor& editor) {
    const bool value = !selectionHas<flag>(editor);
    editor.edit(flagVerb(flag, value),
                [&](Transaction& edit) { setFlag(edit, editor.level().selection(), flag, value); });
}

template <EntityFlag flag>
void clearEverywhere(Editor& editor) {
    editor.edit(flagVerb(flag, false) + std::string(" all"),
                [](Transaction& edit) { clearFlag(edit, flag); });
}

void addFlagRows(Table& table) {
    constexpr EntityFlag hidden = &EntityRecord::hidden;
    constexpr EntityFlag locked = &EntityRecord::locked;
    table
        .add("hide", "Hide or show", "Hides the selection in the editor. It still plays.",
             toggle<hidden>)
        .icon("eye-off")
        .keys("Ctrl+H")
        .titled(toggleName<hidden>)
        .unless(withoutOwnSelection)
        .startsGroup();
    table
        .add("lock", "Lock or unlock",
             "Keeps the selection from being picked or moved in the scene.", toggle<locked>)
        .icon("lock")
        .keys("Ctrl+L")
        .titled(toggleName<locked>)
        .unless(withoutOwnSelection);
    table.add("show-all", "Show all", "Shows every hidden entity.", clearEverywhere<hidden>)
        .keys("Ctrl+Shift+H");
    table.add("unlock-all", "Unlock all", "Unlocks every entity.", clearEverywhere<locked>)
        .keys("Ctrl+Shift+L");
}

void addHierarchyRows(Table& table) {
    const auto add = [&](const char* id, const char* text, const char* help, const char* key,
                         OutlineStep step) {
        const auto run = [text, step](Editor& editor) {
            bool hasMoved = false;
            editor.edit(text, [&](Transaction& edit) {
                hasMoved = stepEntities(edit, editor.level().selection(), step);
            });
            if (!hasMoved) {
                Q_EMIT editor.notice("It can go no further that way.");
            }
        };
        table.add(id, text, help, run).keys(key).unless(withoutOwnSelection);
    };
    table.menu = "Entity/Hierarchy";
    add("move-up", "Move up", "Lists the selection earlier in the outliner.", "Alt+Up",
        OutlineStep::Up);
    add("move-down", "Move down", "Lists the selection later in the outliner.", "Alt+Down",
        OutlineStep::Down);
    add("move-in", "Move in", "Makes the selection a child of the entity above it in the outliner.",
        "Alt+Right", OutlineStep::In);
    add("move-out", "Move out", "Makes the selection a sibling of its parent.", "Alt+Left",
        OutlineStep::Out);
    table
        .add("select-children", "Select children", "Selects the children of the selection.",
             selectChildren)
        .unless(withoutChildren)
        .startsGroup();
}

} // namespace

void addEntityRows(Table& table) {
    table.menu = "Entity";
    table
        .add("create", "Create entity",
             "Adds an empty entity at the cursor, or in the middle of the view.", createEmptyEntity)
        .icon("add")
        .keys("Ctrl+Shift+E");
    table
        .add("add-component", "Add component…", "Adds a component to the selection.",
             &Editor::addComponentRequested)
        .icon("category-physics")
        .keys("Ctrl+K")
        .unless(withoutSelection);
    table
        .add("paste-component", "Paste component",
             "Adds the copied component to the selection, or sets its values.",
             [](Editor& editor) { pasteCopiedComponent(editor, editor.level().selection()); })
        .unless(withoutSelection);
    table.add("rename", "Rename", "Renames the selected entity.", &Editor::renameRequested)
        .icon("rename")
        .keys("F2")
        .unless(withoutOwnSelection)
        .startsGroup();
    table
        .add("duplicate", "Duplicate", "Copies the selection, with its children.",
             duplicateSelection)
        .icon("duplicate")
        .keys("Ctrl+D")
        .unless(withoutOwnSelection);
    table.add("delete", "Delete", "Deletes the selection, with its children.", deleteSelection)
        .icon("delete")
        .keys("Del Backspace")
        .unless(withoutOwnSelection);
    addFlagRows(table);
    addHierarchyRows(table);
}

} // namespace gantry
