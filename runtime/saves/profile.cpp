#include "runtime/saves/profile.h"

#include "shared/core/hash.h"
#include "shared/core/text.h"

#include <QStandardPaths>

#include <fmt/format.h>

namespace gantry {
namespace {

namespace fs = std::filesystem;

bool isThere(const Path& path) {
    std::error_code error;
    return fs::exists(fs::symlink_status(path, error));
}

/// `progress.json.unread-1`, or the next that is free.
Path asideOf(const Path& file) {
    for (int number = 1;; ++number) {
        if (Path aside = Path(file) += fmt::format(".unread-{}", number); !isThere(aside)) {
            return aside;
        }
    }
}

Result<void> setAside(const Path& file) {
    std::error_code error;
    fs::rename(file, asideOf(file), error);
    if (error && isThere(file)) {
        return fail({.message = fmt::format("Cannot rename the old file: {}.", error.message()),
                     .file = file.string()});
    }
    return {};
}

std::string folderNameOf(std::string_view gameName) {
    // The letters are for a person who is looking for it, and the hash tells names apart.
    constexpr std::size_t mostLetters = 40;
    std::string name;
    for (const char letter : lowerCase(gameName.substr(0, mostLetters)) + ' ') {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            name += letter;
        } else if (!name.empty() && name.back() != '-') {
            name += '-';
        }
    }
    Hasher hasher;
    hasher.addText(gameName);
    return name + formatHex(hasher.result());
}

} // namespace

Path saveFolderOf(const ProjectFile& game) {
    const Path data =
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString();
    return data / "gantry/games" / (game.id.empty() ? folderNameOf(game.name) : game.id);
}

Profile::Profile(const Path& folder, Keeps keeps) : folder_(folder) {
    if (keeps != Keeps::Nothing) {
        optionsFile_.path = folder / "options.json";
        preferences_ = load(optionsFile_, readPreferences);
    }
    if (keeps == Keeps::Everything) {
        progressFile_.path = folder / "progress.json";
        journey_ = load(progressFile_, readJourney);
    }
}

void Profile::set(const PlayerPreferences& preferences) {
    optionsFile_.isBehind |= std::exchange(preferences_, preferences) != preferences;
    flush();
}

void Profile::set(const Journey& journey) {
    progressFile_.isBehind |= std::exchange(journey_, journey) != journey;
    flush();
}

void Profile::flush() {
    if (optionsFile_.isBehind && !optionsFile_.path.empty()) {
        save(optionsFile_, writePreferences(preferences_));
    }
    if (progressFile_.isBehind && !progressFile_.path.empty()) {
        journey_ = merged(journey_, load(progressFile_, readJourney));
        save(progressFile_, writeJourney(journey_));
    }
}

template <class T>
T Profile::load(File& file, Result<T> (*read)(const SourceText&)) {
    if (!isThere(file.path)) {
        return {};
    }
    const Result<T> loaded = SourceText::read(file.path).and_then(read);
    const bool wasReported = std::exchange(file.isUnread, !loaded);
    if (!loaded && !wasReported) {
        Problem& problem = problems_.emplace_back(loaded.error());
        problem.severity = Severity::Warning;
        problem.message =
            fmt::format("Your saved {} could not be read. {}", file.contents, problem.message);
        problem.remedy =
            fmt::format("The file will be kept as {}.", asideOf(file.path).filename().string());
    }
    return loaded.value_or(T{});
}

void Profile::save(File& file, const std::string& text) {
    const auto saved =
        makeFolders(file.path.parent_path())
            .and_then([&] { return file.isUnread ? setAside(file.path) : Result<void>(); })
            .and_then([&] {
                file.isUnread = false;
                return writeFileAtomically(file.path, text);
            });
    file.isBehind = !saved;
    if (!saved) {
        problems_.push_back({.message = fmt::format("Your {} could not be saved. {}", file.contents,
                                                    saved.error().message),
                             .remedy = "Check that the folder is writable and has free space.",
                             .severity = Severity::Warning,
                             .file = file.path.string()});
    }
}

} // namespace gantry
