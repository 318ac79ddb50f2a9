#pragma once

#include "shared/format/source_text.h"
#include "shared/schema/value.h"
#include "shared/sim/progress.h"

namespace gantry {

constexpr std::string_view projectFileName = "gantry.json";
constexpr std::string_view defaultTitleMusic = "builtin:title";

/// The content of a `gantry.json`.
struct ProjectFile {
    std::string name;
    std::string id; ///< Sixteen hexadecimal digits that tell the game from any other, or empty.
    std::vector<std::string> levels; ///< In the order of play, as paths from the project's root.
    Carried start;                   ///< What a new game begins with.
    std::string titleMusic{defaultTitleMusic}; ///< An asset, or empty for silence.
    std::string ending;                        ///< Shown once the last level is won.
    std::string gameVersion;                   ///< Any text, shown on the title screen.
    std::string icon;                          ///< An image, or empty for Gantry's own.
    Record unknown;
    Record startAsRead; ///< With any keys that this release does not know.

    bool operator==(const ProjectFile&) const = default;
};

/// Adds a warning for each key that it keeps without knowing it.
Result<ProjectFile> readProjectFile(const SourceText& source, Problems& warnings);
std::string writeProjectFile(const ProjectFile& project);

} // namespace gantry
