#include "editor/model/clip_edits.h"
#include "editor/model/entity_edits.h"
#include "editor/model/hierarchy_edits.h"
#include "editor/model/prefab_edits.h"
#include "editor/ui/actions/table.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "shared/format/document_file.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>

// Using entities again: through the clipboard, and as prefabs.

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

/// Where a prefab of that name goes, from the project's root. It never replaces a file.
Result<std::string> newReference(const Path& root, const std::string& name) {
    if (name.empty() || name.starts_with('.') || name.find_first_of("/\\") != std::string::npos) {
        return fail(
            {.message = "A prefab's name cannot be empty, start with a dot or hold a slash."});
    }
    const std::string reference = "prefabs/" + name + ".prefab.json";
    if (std::error_code error; std::filesystem::exists(root / reference, error)) {
        return fail({.message = "There is a prefab of that name.",
                     .remedy = "Choose another.",
                     .file = reference});
    }
    return makeFolders(root / "prefabs").map([&] { return std::string(reference); });
}

/// The file is written first, and stays if the edit is undone.
Result<void> makePrefab(Editor& editor, const std::string& name) {
    const Path root = editor.current().project()->root;
    return newReference(root, name).and_then([&](const std::string& reference) {
        OpenLevel& level = editor.level();
        const std::vector<EntityId> tops = topmostRecords(level, level.selection());
        Transaction edit(level, "Make prefab");
        const EntityId top = tops.size() == 1 ? tops.front() : groupEntities(edit, tops);
        renameEntity(edit, top, name);
        edit.publish();
        Document prefab = prefabOf(level, top);
        prefab.settings.set("name", name);
        return writeFileAtomically(root / reference, writeDocument(prefab)).map([&] {
            // An earlier try to read a file of this name may have been remembered as a failure.
            editor.current().rereadPrefabs();
            replaceByInstance(edit, top, reference);
            edit.commit();
            level.select({top});
        });
    });
}

void askAndMakePrefab(Editor& editor, QWidget* window) {
    const OpenLevel& level = editor.level();
    bool isAccepted = false;
    const QString name = QInputDialog::getText(
        window, "Make prefab",
        "Name of the prefab, which goes in the project's prefabs folder:", QLineEdit::Normal,
        toQt(level.resolved().find(level.selection().front())->name), &isAccepted);
    if (!isAccepted) {
        return;
    }
    if (const auto made = makePrefab(editor, name.trimmed().toStdString()); !made) {
        showProblems(window, "The prefab could not be made.", {made.error()});
    }
}

QString withoutPlaceForPrefab(Editor& editor) {
    if (!editor.current().project()) {
        return "Save the level first, so that the prefab has a folder.";
    }
    const bool hasRecord = !topmostRecords(editor.level(), editor.level().selection()).empty();
    return hasRecord ? whilePlaying(editor) : "Select a whole entity first.";
}

QString withoutInstance(Editor& editor) {
    const auto isInstance = [&](const EntityId& id) {
        const EntityRecord* record = editor.level().document().findEntity(id);
        return record && !record->prefab.empty();
    };
    return std::ranges::any_of(editor.level().selection(), isInstance)
               ? whilePlaying(editor)
               : "Select an instance of a prefab first.";
}

void unpackSelection(Editor& editor) {
    editor.edit("Unpack prefab",
                [&](Transaction& edit) { unpackInstances(edit, editor.level().selection()); });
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

void addPrefabRows(Table& table) {
    table.menu = "Entity";
    table
        .add("make-prefab", "Make prefab…", "Saves the selection as a prefab in the Library.",
             askAndMakePrefab)
        .icon("prefab")
        .unless(withoutPlaceForPrefab)
        .startsGroup();
    table.add("unpack", "Unpack prefab", "Turns an instance into plain entities.", unpackSelection)
        .unless(withoutInstance);
}

} // namespace gantry
