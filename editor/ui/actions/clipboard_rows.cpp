#include "editor/model/entity_edits.h"
#include "editor/ui/actions/table.h"
#include "editor/ui/files/entity_clipboard.h"

namespace gantry {
namespace {

void cutSelection(Editor& editor) {
    copyEntities(editor);
    editor.edit("Cut",
                [&](Transaction& edit) { deleteEntities(edit, editor.level().selection()); });
}

} // namespace

void addClipboardRows(Table& table) {
    table.menu = "Edit";
    table.add("cut", "Cut", "Moves the selection to the clipboard.", cutSelection)
        .keys("Ctrl+X")
        .unless(withoutOwnSelection)
        .startsGroup();
    table.add("copy", "Copy", "Copies the selection, for any level or editor.", copyEntities)
        .keys("Ctrl+C")
        .unless(withoutOwnSelection);
    table
        .add("paste", "Paste", "Adds what was copied at the cursor, or in the middle of the view.",
             pasteEntities)
        .keys("Ctrl+V");
}

} // namespace gantry
