#include "editor/ui/actions/table.h"
#include "editor/ui/common/user_text.h"

namespace gantry {
namespace {

Workspace& history(Editor& editor) {
    return editor.level().workspace();
}

QString withoutUndo(Editor& editor) {
    return history(editor).undoLabel().empty() ? "There is nothing to undo." : "";
}

QString withoutRedo(Editor& editor) {
    return history(editor).redoLabel().empty() ? "There is nothing to redo." : "";
}

void selectAll(Editor& editor) {
    std::vector<EntityId> ids;
    for (const auto& [id, record] : editor.level().document().entities) {
        ids.push_back(id);
    }
    editor.level().select(std::move(ids));
}

} // namespace

void addEditRows(Table& table) {
    table.menu = "Edit";
    table
        .add("undo", "Undo", "Takes back the last edit.",
             [](Editor& editor) { history(editor).undo(); })
        .icon("undo")
        .onToolBar(ToolBarGroup::History)
        .keys("Ctrl+Z")
        .unless(withoutUndo)
        .set(&ActionRow::onlyCancelsDrag, true)
        .titled([](Editor& editor) { return toQt("Undo " + history(editor).undoLabel()); });
    table
        .add("redo", "Redo", "Makes an undone edit again.",
             [](Editor& editor) { history(editor).redo(); })
        .icon("redo")
        .onToolBar(ToolBarGroup::History)
        .keys("Ctrl+Shift+Z Ctrl+Y")
        .unless(withoutRedo)
        .titled([](Editor& editor) { return toQt("Redo " + history(editor).redoLabel()); });
    addClipboardRows(table);
    table.add("select-all", "Select all", "Selects every entity.", selectAll)
        .keys("Ctrl+A")
        .startsGroup();
    table
        .add("select-none", "Select none", "Clears the selection.",
             [](Editor& editor) { editor.level().select({}); })
        .keys("Ctrl+Shift+A")
        .unless(withoutSelection);
}

} // namespace gantry
