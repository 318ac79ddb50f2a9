#include "editor/model/entity_edits.h"
#include "editor/ui/actions/table.h"

namespace gantry {
namespace {

void createEmptyEntity(Editor& editor) {
    EntityId id;
    const glm::dvec2 middle = glm::floor(editor.view().centre) + 0.5F;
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

} // namespace

void addEntityRows(Table& table) {
    table.menu = "Entity";
    table
        .add("create", "Create entity", "Adds an empty entity in the middle of the view.",
             createEmptyEntity)
        .icon("add")
        .keys("Ctrl+Shift+E")
        .unless(whilePlaying);
    table
        .add("add-component", "Add component…", "Adds a component to the selection.",
             &Editor::addComponentRequested)
        .icon("category-physics")
        .keys("Ctrl+K")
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
}

} // namespace gantry
