#pragma once

#include "editor/import/import.h"
#include "editor/import/map/mapping.h"
#include "shared/format/source_text.h"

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
    /// From the project's root, so that it holds for a whole team. Absolute only where the map and
    /// the project have no folder in common.
    std::string source;
    std::string sample; ///< Of the map's content, by which it is known once it has moved.
    MapMapping mapping;
    std::map<std::string, RecordedLevel> levels; ///< By the map's id for each.
    std::map<std::string, RecordedFile> files;   ///< By what each was made from.
    Record unknown;
    Problems guesses; ///< Which map or levels it took for moved ones. Not saved.
};

std::string usualRecordPath(const Path& map);
/// `root` is the project's folder.
Result<ImportRecord> readRecord(const SourceText& source, const Path& root);
std::string writeRecord(const ImportRecord& record);

} // namespace gantry
