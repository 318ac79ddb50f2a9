#include "editor/model/clip_edits.h"
#include "editor/model/entity_edits.h"
#include "editor/ui/actions/table.h"
#include "editor/ui/common/user_text.h"
#include "shared/format/document_file.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gantry {
namespace {

/// The clipboard holds the text of a level, so another editor, or a person, can read it.
void copySelection(Editor& editor) {
    QGuiApplication::clipboard()->setText(
        toQt(writeDocument(clipOf(editor.level(), editor.level().selection()))));
}

void cutSelection(Editor& editor) {
    copySelection(editor);
    editor.edit("Cut",
                [&](Transaction& edit) { deleteEntities(edit, editor.level().selection()); });
}

void pasteEntities(Editor& editor) {
    const SourceText text("the clipboard", QGuiApplication::clipboard()->text().toStdString());
    const auto clip = readDocument(text, DocumentKind::Level);
    if (!clip || clip->document.entities.empty()) {
        Q_EMIT editor.notice("The clipboard holds no entities.");
        return;
    }
    std::vector<EntityId> pasted;
    editor.edit("Paste", [&](Transaction& edit) {
        pasted = paste(edit, clip->document, editor.view().centre);
    });
    editor.level().select(std::move(pasted));
    editor.chooseTool(Tool::Select);
}

} // namespace

void addClipboardRows(Table& table) {
    table.menu = "Edit";
    table.add("cut", "Cut", "Moves the selection to the clipboard.", cutSelection)
        .keys("Ctrl+X")
        .unless(withoutOwnSelection)
        .startsGroup();
    table.add("copy", "Copy", "Copies the selection, for any level or editor.", copySelection)
        .keys("Ctrl+C")
        .unless(withoutOwnSelection);
    table.add("paste", "Paste", "Adds what was copied, in the middle of the view.", pasteEntities)
        .keys("Ctrl+V")
        .unless(whilePlaying);
}

} // namespace gantry
