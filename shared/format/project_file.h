#pragma once

#include "shared/format/source_text.h"
#include "shared/schema/value.h"

namespace gantry {

constexpr std::string_view projectFileName = "gantry.json";

/// The content of a `gantry.json`.
struct ProjectFile {
    std::string name;
    std::vector<std::string> levels; ///< In the order of play, as paths from the project's root.
    Record unknown;

    bool operator==(const ProjectFile&) const = default;
};

/// Adds a warning for each key that it keeps without knowing it.
Result<ProjectFile> readProjectFile(const SourceText& source, Problems& warnings);
std::string writeProjectFile(const ProjectFile& project);

} // namespace gantry
