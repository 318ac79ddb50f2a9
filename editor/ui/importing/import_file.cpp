#include "editor/ui/importing/import_file.h"

#include "editor/import/commit.h"
#include "editor/import/map/map_import.h"
#include "editor/model/game_edits.h"
#include "editor/ui/common/progress.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/save_commands.h"
#include "editor/ui/importing/mapping_dialog.h"
#include "editor/ui/project/project_commands.h"
#include "editor/ui/sprites/sprite_commands.h"

#include <fmt/format.h>

namespace gantry {
namespace {

tl::unexpected<Problem> cancellation() {
    return fail({.message = "The import was cancelled.", .rule = std::string(cancelledRule)});
}

using Step = std::function<Result<void>(const ImportRequest&)>;

Result<void> inBackground(QWidget* window, ImportRequest request, const Step& step) {
    Result<void> result;
    const bool wasLeftAlone =
        runWithProgress(window, "Importing " + pathToQt(request.source.filename()),
                        [&](const ProgressReport& progress, const std::stop_token& stop) {
                            request.progress = progress;
                            request.stop = stop;
                            result = step(request);
                        });
    return result || wasLeftAlone ? result : cancellation();
}

/// An import works from the disk, so it would write past what is only in the editor.
bool saveFirst(Editor& editor, QWidget* window, const std::vector<std::string>& references) {
    OpenProject& documents = editor.current().documents();
    for (const std::string& reference : references) {
        const OpenFile* file = documents.find(documents.project()->root / reference);
        if (file && file->isModified()) {
            return confirm(window, "“" + toQt(file->title()) + "” has unsaved changes.",
                           "Importing again keeps what you added, once it is saved.",
                           "Save all and import") &&
                   save(editor, window);
        }
    }
    return true;
}

/// The open documents whose files `import` writes over.
std::vector<OpenFile*> replacedBy(OpenProject& documents, const Import& import) {
    std::vector<OpenFile*> files;
    for (const ImportedFile& file : import.files) {
        if (OpenFile* open = documents.find(documents.project()->root / file.path)) {
            files.push_back(open);
        }
    }
    return files;
}

/// Writes the files, and reads again those that are open, as steps that can be undone.
Result<void> commit(Editor& editor, QWidget* window, const ImportRequest& request, Import& import) {
    OpenProject& documents = editor.current().documents();
    const std::vector<OpenFile*> replaced = replacedBy(documents, import);
    for (const ImportedFile& file : import.files) {
        const OpenFile* open = documents.find(request.project.root / file.path);
        if (open && open->isModified() && !holdsSame(open->path, file)) {
            return fail({.message = fmt::format("The import would replace \"{}\", which has "
                                                "unsaved changes.",
                                                open->title()),
                         .remedy = "Save or undo them, and import again."});
        }
    }
    auto written = inBackground(window, request, [&](const ImportRequest& running) {
        return commitImport(running, import, false);
    });
    if (!written) {
        return written;
    }
    // First, so that the levels find their new tilesets.
    editor.current().rereadAssets();
    for (OpenFile* file : replaced) {
        if (file->isModified() || !file->hasChangedOnDisk()) {
            continue;
        }
        if (const auto read = documents.revert(*file, "Import " + file->title() + " again");
            !read) {
            import.warn(file->path, read.error().message, read.error().remedy);
        }
    }
    return {};
}

/// The list is saved at once, unless that would save or drop something of the designer's too.
Result<void> listLevels(Editor& editor, const std::vector<std::string>& levels, LevelPlace place) {
    OpenProject& documents = editor.current().documents();
    const auto found = documents.settings();
    if (!found) {
        return fail(found.error());
    }
    OpenFile& settings = **found;
    if (!settings.isModified() && settings.hasChangedOnDisk()) {
        if (auto read = documents.revert(settings, "Reload " + settings.title()); !read) {
            return read;
        }
    }
    const bool canBeSaved = !settings.isModified() && !settings.hasComments;
    const auto insert = [&](ProjectFile& game) {
        if (place == LevelPlace::Alone && game.levels.size() == 1) {
            game.levels.clear();
        }
        std::size_t next = place == LevelPlace::First ? 0 : game.levels.size();
        for (const std::string& level : levels) {
            if (!placeInGame(game, level)) {
                game.levels.push_back(level);
                moveLevel(game, game.levels.size() - 1, next++);
            }
        }
    };
    return editProject(editor, "Add imported levels to game",
                       [&](Transaction& edit, OpenProject& project) {
                           return editGame(edit, project, insert);
                       })
        .and_then([&] {
            return canBeSaved && settings.isModified()
                       ? editor.current().save(settings, Path(settings.path))
                       : Result<void>();
        });
}

/// A game that is still one blank level could not be won with that left in it.
LevelPlace likelyPlace(Editor& editor) {
    OpenProject& documents = editor.current().documents();
    const std::vector<std::string> levels = documents.project()->file.levels;
    if (levels.size() != 1) {
        return LevelPlace::Last;
    }
    const auto only = documents.load(levels.front(), AssetKind::Level);
    if (!only) {
        return LevelPlace::Last;
    }
    const Document& level = (*only)->level->document();
    const auto hasCells = [](const auto& layer) { return !layer.second.chunks().empty(); };
    const bool isBlank = level.entities.empty() && std::ranges::none_of(level.terrain, hasCells) &&
                         std::ranges::none_of(level.art, hasCells);
    return isBlank ? LevelPlace::Alone : LevelPlace::Last;
}

Result<Import> importMapFile(Editor& editor, QWidget* window, const ImportRequest& request) {
    SourceMap map;
    ProposedMapping proposed;
    const auto read = inBackground(window, request, [&](const ImportRequest& running) {
        return readMap(running)
            .and_then([&](SourceMap&& found) {
                map = std::move(found);
                return proposeMapping(running, map);
            })
            .and_then([&](ProposedMapping&& found) {
                proposed = std::move(found);
                return running.reach("Guessing what it means", 1);
            });
    });
    if (!read) {
        return fail(read.error());
    }
    const std::optional<MapChoices> choices =
        askForMapping(editor, window, map, {proposed.mapping, likelyPlace(editor)},
                      proposed.earlierLevels.size());
    if (!choices || !saveFirst(editor, window, proposed.earlierLevels)) {
        return cancellation();
    }
    Import import;
    return inBackground(
               window, request,
               [&](const ImportRequest& running) {
                   return convertMap(running, map, choices->mapping).and_then([&](Import&& made) {
                       import = std::move(made);
                       return running.reach("Converting", 1);
                   });
               })
        .and_then([&] { return commit(editor, window, request, import); })
        .map([&] {
            // One that an earlier import made keeps its place, in the game or out of it.
            std::vector<std::string> fresh = import.levels;
            std::erase_if(fresh, [&](const std::string& level) {
                return std::ranges::count(proposed.earlierLevels, level) > 0;
            });
            const bool joins = !fresh.empty() && choices->place != LevelPlace::Outside;
            if (const auto listed =
                    joins ? listLevels(editor, fresh, choices->place) : Result<void>();
                !listed) {
                import.warn(request.project.root / projectFileName,
                            "The levels were not added to the game. " + listed.error().message,
                            listed.error().remedy);
            }
            return std::move(import);
        });
}

} // namespace

Result<Import> importFile(Editor& editor, QWidget* window, const Importer& importer,
                          const Path& file, const Record& options) {
    ImportRequest request{
        .source = file, .project = *editor.current().project(), .options = options};
    if (importer.kind == ImportKind::Map) {
        return importMapFile(editor, window, request);
    }
    if (importer.kind == ImportKind::Sprite && !askSpriteSettings(window, request)) {
        return cancellation();
    }
    Import import;
    return inBackground(window, request,
                        [&](const ImportRequest& running) {
                            return importer.prepare(running).and_then([&](Import&& made) {
                                import = std::move(made);
                                return running.reach("Reading", 1);
                            });
                        })
        .and_then([&] { return commit(editor, window, request, import); })
        .map([&] { return std::move(import); });
}

} // namespace gantry
