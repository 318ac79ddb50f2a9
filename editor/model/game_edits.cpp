#include "editor/model/game_edits.h"

#include "editor/model/game_settings.h"
#include "shared/core/text.h"
#include "shared/format/document_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace gantry {
namespace {

void insertLevel(ProjectFile& game, std::size_t place, const std::string& level) {
    const auto at = static_cast<std::ptrdiff_t>(std::min(place, game.levels.size()));
    game.levels.insert(game.levels.begin() + at, level);
}

/// Names `level`, and gives a reference that no file has and the game does not list.
std::string claimName(OpenProject& documents, Document& level) {
    const Project& project = *documents.project();
    std::set<std::string> taken;
    for (const Asset& file : filesOf(project)) {
        taken.insert(lowerCase(file.reference));
    }
    const std::string wanted(level.name());
    for (int number = 1;; ++number) {
        const std::string name = number == 1 ? wanted : fmt::format("{} {}", wanted, number);
        std::string reference = fmt::format("levels/{}.level.json", fileStemFor(name));
        if (!taken.contains(reference) && !placeInGame(project.file, reference) &&
            !documents.find(project.root / reference)) {
            level.settings.set("name", name);
            return reference;
        }
    }
}

} // namespace

Result<void> editGame(Transaction& edit, OpenProject& project,
                      const std::function<void(ProjectFile&)>& change) {
    return project.settings().and_then([&](const OpenFile* settings) {
        Transaction& part = edit.in(*settings->level);
        return projectFileOf(part.document()).and_then([&](const ProjectFile& before) {
            ProjectFile game = before;
            change(game);
            if (game == before) {
                return Result<void>();
            }
            const SourceText text(std::string(projectFileName), writeProjectFile(game));
            return readDocument(text, DocumentKind::Project).map([&](const ReadDocument& read) {
                part.replaceAll(read.document);
            });
        });
    });
}

std::optional<std::size_t> placeInGame(const ProjectFile& game, const std::string& level) {
    const auto found = std::ranges::find(game.levels, plainReference(level), plainReference);
    return found == game.levels.end() ? std::nullopt
                                      : std::optional<std::size_t>(found - game.levels.begin());
}

void moveLevel(ProjectFile& game, std::size_t from, std::size_t to) {
    if (from < game.levels.size()) {
        const std::string level = game.levels[from];
        game.levels.erase(game.levels.begin() + static_cast<std::ptrdiff_t>(from));
        insertLevel(game, to, level);
    }
}

Result<std::string> addLevel(Transaction& edit, OpenProject& project, Document level,
                             std::size_t place, DiskWatcher watcher) {
    std::string reference;
    return project.settings()
        .and_then([&](const OpenFile*) {
            reference = claimName(project, level);
            return editGame(edit, project,
                            [&](ProjectFile& game) { insertLevel(game, place, reference); });
        })
        .and_then([&] {
            return addFiles(edit, project, {{reference, writeDocument(level)}}, std::move(watcher));
        })
        .map([&] { return reference; });
}

} // namespace gantry
