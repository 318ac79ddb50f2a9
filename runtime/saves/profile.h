#pragma once

#include "runtime/saves/journey.h"
#include "runtime/saves/preferences.h"
#include "shared/format/project_file.h"

#include <utility>

namespace gantry {

/// Where a game keeps its files, in the user's data folder: by its id, or else by its name.
Path saveFolderOf(const ProjectFile& game);

/// What a game remembers about a person. Each change is saved at once, and progress is first
/// merged with what another copy of the game may have saved.
///
/// Nothing here stops a game. A file that cannot be read counts as missing, and is renamed rather
/// than replaced when the time comes to save.
class Profile {
public:
    enum class Keeps : std::uint8_t { Nothing, Options, Everything };

    /// What it does not keep starts afresh, and lasts only as long as the Profile.
    Profile(const Path& folder, Keeps keeps);

    const Path& folder() const { return folder_; }
    const PlayerPreferences& preferences() const { return preferences_; }
    const Journey& journey() const { return journey_; }
    void set(const PlayerPreferences& preferences);
    void set(const Journey& journey);
    /// Tries again to save what could not be, as each set() also does.
    void flush();

    /// The files that could not be read or saved since the last call.
    Problems takeProblems() { return std::exchange(problems_, {}); }

private:
    struct File {
        Path path; ///< Empty if it is not kept.
        std::string_view contents;
        bool isUnread = false;
        bool isBehind = false; ///< There are changes that it does not hold.
    };

    template <class T>
    T load(File& file, Result<T> (*read)(const SourceText&));
    void save(File& file, const std::string& text);

    Path folder_;
    Problems problems_;
    File optionsFile_{.contents = "options"};
    File progressFile_{.contents = "progress"};
    PlayerPreferences preferences_;
    Journey journey_;
};

} // namespace gantry
