#include "editor/ui/prefabs/prefab_commands.h"

#include "editor/model/apply_edits.h"
#include "editor/model/entity_edits.h"
#include "editor/model/hierarchy_edits.h"
#include "editor/model/prefab_edits.h"
#include "editor/model/prefab_review.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/file_commands.h"
#include "editor/ui/project/project_commands.h"

#include <QInputDialog>

namespace gantry {
namespace {

std::optional<std::string> askForName(QWidget* window, const QString& title,
                                      const std::string& suggestion) {
    bool isAccepted = false;
    const QString name = QInputDialog::getText(
        window, title,
        "Name of the prefab, which goes in the project's prefabs folder:", QLineEdit::Normal,
        toQt(suggestion), &isAccepted);
    return isAccepted ? std::optional(name.trimmed().toStdString()) : std::nullopt;
}

std::string nameOfPrefab(Editor& editor, const std::string& reference) {
    return editor.level().prefabs().expand("instance", {.prefab = reference}).entities.front().name;
}

} // namespace

void tryEdit(Editor& editor, QWidget* window, const QString& failure, std::string label,
             const std::function<Result<void>(Transaction&)>& change) {
    Q_EMIT editor.gesturesMustEnd();
    // The transaction has ended before a message runs the event loop.
    const auto result = [&] {
        Transaction edit(editor.level(), std::move(label));
        return change(edit).map([&] { edit.commit(); });
    }();
    if (!result) {
        showProblems(window, failure, {result.error()});
    }
}

void makePrefab(Editor& editor, QWidget* window) {
    OpenLevel& level = editor.level();
    const std::vector<EntityId> tops = topmostRecords(level, level.selection());
    const auto name = askForName(window, "Make prefab", level.resolved().find(tops.front())->name);
    if (!name) {
        return;
    }
    EntityId made;
    tryEdit(editor, window, "The prefab could not be made.", "Make prefab", [&](Transaction& edit) {
        const EntityId top = tops.size() == 1 ? tops.front() : groupEntities(edit, tops);
        renameEntity(edit, top, *name);
        edit.publish();
        Document prefab = prefabOf(level, top);
        prefab.settings.set("name", *name);
        return addDocument(edit, editor.current().documents(), "prefabs", prefab,
                           followDisk(editor, AssetKind::Prefab))
            .map([&](const std::string& reference) {
                replaceByInstance(edit, made = top, reference);
            });
    });
    if (!made.empty()) {
        level.select({made});
        editor.current().rereadPrefabs();
    }
}

void makeVariant(Editor& editor, QWidget* window, const std::string& reference) {
    const auto name =
        askForName(window, "Make variant", nameOfPrefab(editor, reference) + " variant");
    if (!name) {
        return;
    }
    Document variant = variantOf(reference);
    variant.settings.set("name", *name);
    if (const auto made = editor.current().documents().create("prefabs", variant)) {
        editor.current().rereadPrefabs();
        editPrefab(editor, window, *made);
    } else {
        showProblems(window, "The variant could not be made.", {made.error()});
    }
}

void editPrefab(Editor& editor, QWidget* window, const std::string& reference) {
    if (reference.starts_with(builtinPrefix)) {
        if (confirm(window,
                    "“" + toQt(nameOfPrefab(editor, reference)) +
                        "” is built in, so it cannot be changed.",
                    "A variant is a prefab of your own that starts out the same.",
                    "Make variant")) {
            makeVariant(editor, window, reference);
        }
        return;
    }
    const auto path = editor.current().documents().paths().find(reference, AssetKind::Prefab);
    if (!path) {
        showProblems(window, "The prefab could not be opened.", {path.error()});
    } else if (openPath(editor, window, *path) && editor.level().selection().empty()) {
        editor.level().select({rootOf(editor.level().document())});
    }
}

void applyOverrides(Editor& editor, QWidget* window, const EntityId& instance) {
    tryEdit(editor, window, "The overrides could not be applied.", "Apply to prefab",
            [&](Transaction& edit) {
                return applyInstance(edit, editor.current().documents(), instance);
            });
}

} // namespace gantry
