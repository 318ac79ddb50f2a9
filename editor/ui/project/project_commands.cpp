#include "editor/ui/project/project_commands.h"

#include "editor/model/game_edits.h"
#include "editor/model/level_edits.h"
#include "editor/ui/assets/model_commands.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/open_commands.h"
#include "editor/ui/prefabs/prefab_commands.h"
#include "editor/ui/project/project_marks.h"
#include "editor/ui/project/usages_window.h"
#include "editor/ui/replays/replay_commands.h"
#include "editor/ui/scripts/script_commands.h"
#include "editor/ui/sprites/sprite_commands.h"

#include <QScopeGuard>

namespace gantry {
namespace {

void report(QWidget* window, const QString& failure, const Result<void>& result) {
    if (!result) {
        showProblems(window, failure, {result.error()});
    }
}

void addAndOpen(Editor& editor, QWidget* window, std::string label, const Document& level,
                std::size_t place) {
    std::string made;
    const auto result =
        editProject(editor, std::move(label), [&](Transaction& edit, OpenProject& project) {
            return addLevel(edit, project, level, place, followDisk(editor, AssetKind::Level))
                .map([&](const std::string& reference) { made = reference; });
        });
    report(window, "The level could not be added.", result);
    if (result) {
        openAsset(editor, window, {made, AssetKind::Level});
        showInProject(editor, made);
    }
}

} // namespace

QString withoutProject(Editor& editor) {
    return editor.current().hasGame() ? "" : "Start or open a project first.";
}

Asset shownAsset(Editor& editor) {
    const CurrentLevel& current = editor.current();
    return {current.reference(), current.isPrefab() ? AssetKind::Prefab : AssetKind::Level};
}

std::string titleOf(Editor& editor, const Asset& file) {
    OpenProject& project = editor.current().documents();
    const auto path = project.paths().pathOf(file.reference, file.kind);
    if (!path || !isDocument(file.kind)) {
        const Path name = Path(file.reference).filename();
        return name.extension() == ".json" ? name.stem().stem() : name;
    }
    const OpenFile* open = project.find(*path);
    return open ? open->title() : titleOnDisk(*path);
}

Result<void> editProject(Editor& editor, std::string label,
                         const std::function<Result<void>(Transaction&, OpenProject&)>& change) {
    editor.settle();
    Result<void> verdict;
    const auto listener =
        QObject::connect(&editor.current(), &CurrentLevel::refused,
                         [&verdict](const Problem& problem) { verdict = fail(problem); });
    const auto stopListening = qScopeGuard([&] { QObject::disconnect(listener); });
    Transaction edit(editor.level(), std::move(label));
    return change(edit, editor.current().documents()).and_then([&] {
        edit.commit();
        return verdict;
    });
}

DiskWatcher followDisk(Editor& editor, AssetKind kind) {
    return [&current = editor.current(), kind](std::span<OpenFile* const> gone) {
        for (OpenFile* file : gone) {
            current.closeTab(*file);
        }
        if (kind == AssetKind::Script) {
            current.documents().rereadScripts();
            Q_EMIT current.projectChanged();
            return;
        }
        isDocument(kind) || kind == AssetKind::Replay ? current.rereadPrefabs()
                                                      : current.rereadAssets();
    };
}

void openAsset(Editor& editor, QWidget* window, const Asset& file) {
    const auto path = editor.current().documents().paths().find(file.reference, file.kind);
    if (!path) {
        showProblems(window, "It could not be opened.", {path.error()});
    } else if (file.kind == AssetKind::Level) {
        openPath(editor, window, *path);
    } else if (file.kind == AssetKind::Prefab) {
        editPrefab(editor, window, file.reference);
    } else if (file.kind == AssetKind::Script) {
        openScript(editor, window, *path);
    } else if (file.kind == AssetKind::Replay) {
        openReplayFile(editor, window, *path);
    } else if (file.kind == AssetKind::Model) {
        editModelSettings(editor, window, file.reference);
    } else if (file.kind == AssetKind::Sheet || file.kind == AssetKind::Theme) {
        editArtFile(editor, window, file);
    } else {
        showUsages(editor, window, file);
    }
}

void addNewLevel(Editor& editor, QWidget* window) {
    const std::size_t count = editor.current().project()->file.levels.size();
    Document level = newLevel();
    level.settings.set("name", "Level " + std::to_string(count + 1));
    addAndOpen(editor, window, "Add level", level, count);
}

void duplicateLevel(Editor& editor, QWidget* window, const std::string& level) {
    const auto original = editor.current().documents().load(level, AssetKind::Level);
    if (!original) {
        showProblems(window, "The level could not be read.", {original.error()});
        return;
    }
    Document copy = (*original)->level->document();
    copy.settings.set("name", (*original)->title() + " copy");
    const ProjectFile& game = editor.current().project()->file;
    addAndOpen(editor, window, "Duplicate level", copy,
               placeInGame(game, level).value_or(game.levels.size()) + 1);
}

void placeLevel(Editor& editor, QWidget* window, const std::string& level,
                std::optional<std::size_t> from, std::optional<std::size_t> to) {
    const auto change = [&](ProjectFile& game) {
        if (!from) {
            game.levels.push_back(level);
        }
        // The file may have changed on disk since the places were counted.
        const bool isThere = from && *from < game.levels.size() &&
                             plainReference(game.levels[*from]) == plainReference(level);
        const auto place = isThere ? from : placeInGame(game, level);
        if (place) {
            moveLevel(game, *place, to.value_or(game.levels.size()));
        }
        if (place && !to) {
            game.levels.pop_back();
        }
    };
    const char* label = !from ? "Add level to game"
                        : !to ? "Remove level from game"
                              : "Reorder levels";
    report(window, "The game's levels could not be changed.",
           editProject(editor, label, [&](Transaction& edit, OpenProject& project) {
               return editGame(edit, project, change);
           }));
}

void deleteAsset(Editor& editor, QWidget* window, const Asset& file) {
    editor.settle();
    const QString name = "“" + toQt(file.reference) + "”";
    Result<void> result = checkDeletion(editor.current().documents(), file);
    if (result &&
        confirm(window, "Delete " + name + "?",
                "Nothing uses it. Undo brings it back until you close the project.", "Delete")) {
        result =
            editProject(editor, "Delete " + titleOf(editor, file),
                        [&](Transaction& edit, OpenProject& project) {
                            return deleteFile(edit, project, file, followDisk(editor, file.kind));
                        });
    }
    report(window, name + " cannot be deleted.", result);
}

} // namespace gantry
