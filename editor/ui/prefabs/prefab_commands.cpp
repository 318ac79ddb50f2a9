#include "editor/ui/prefabs/prefab_commands.h"

#include "editor/model/apply_edits.h"
#include "editor/model/entity_edits.h"
#include "editor/model/hierarchy_edits.h"
#include "editor/model/prefab_edits.h"
#include "editor/model/prefab_review.h"
#include "editor/ui/common/offer.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/open_commands.h"
#include "editor/ui/project/project_commands.h"
#include "editor/ui/project/project_dialogs.h"

namespace gantry {
namespace {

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
    EntityId top;
    const auto make = [&](const std::string& name) {
        return editProject(editor, "Make prefab", [&](Transaction& edit, OpenProject& project) {
            top = tops.size() == 1 ? tops.front() : groupEntities(edit, tops);
            renameEntity(edit, top, name);
            edit.publish();
            Document prefab = prefabOf(level, top);
            prefab.settings.set("name", name);
            return addDocument(edit, project, "prefabs", prefab,
                               followDisk(editor, AssetKind::Prefab))
                .map(
                    [&](const std::string& reference) { replaceByInstance(edit, top, reference); });
        });
    };
    if (askForText(window,
                   {.title = "Make prefab",
                    .explanation = "The selection is saved in the project's prefabs folder, and "
                                   "can then be placed from the Library.",
                    .label = "Name",
                    .text = toQt(level.resolved().find(tops.front())->name),
                    .verb = "Make prefab"},
                   make)) {
        level.select({top});
        editor.current().rereadPrefabs();
    }
}

void makeVariant(Editor& editor, QWidget* window, const std::string& reference) {
    const QString base = toQt(nameOfPrefab(editor, reference));
    std::string made;
    const auto make = [&](const std::string& name) {
        Document variant = variantOf(reference);
        variant.settings.set("name", name);
        return editor.current()
            .documents()
            .create("prefabs", variant)
            .map([&](const std::string& created) { made = created; });
    };
    if (askForText(window,
                   {.title = "Make variant",
                    .explanation = "It is saved in the project's prefabs folder, and follows “" +
                                   base + "” in all that you do not change.",
                    .label = "Name",
                    .text = base + " variant",
                    .verb = "Make variant"},
                   make)) {
        editor.current().rereadPrefabs();
        editPrefab(editor, window, made);
    }
}

void editPrefab(Editor& editor, QWidget* window, const std::string& reference) {
    if (reference.starts_with(builtinPrefix)) {
        if (offerStep(window,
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
