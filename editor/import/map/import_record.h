#pragma once

#include "editor/import/import.h"
#include "editor/import/map/mapping.h"

// `imports/NAME.import.json`: a map's mapping, and what importing it again needs to know.

namespace gantry {

struct RecordedLevel {
    std::string path;
    std::string base; ///< A copy of the level as the map gave it, which tells what was changed.
    double floor = 0; ///< As MapFrame has it, so that nothing moves when the map grows.
};

struct RecordedFile {
    std::string path;
    std::string hash; ///< Of what was written.
};

struct ImportRecord {
    std::string path; ///< Of its own file, or empty if it has not been saved.
    std::string source;
    std::string sourceFromProject; ///< Finds the map when both have moved together.
    MapMapping mapping;
    std::map<std::string, RecordedLevel> levels; ///< By the map's id for each.
    std::map<std::string, RecordedFile> files;   ///< By what each was made from.
};

/// The record of `request.source`, or a new one.
Result<ImportRecord> findRecord(const ImportRequest& request);

/// Where the map is, or was, that a level of the project was made from.
std::optional<Path> importedFrom(const Project& project, const std::string& level);

std::string writeRecord(const ImportRecord& record);

} // namespace gantry
