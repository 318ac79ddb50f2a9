#pragma once

#include "editor/import/map/import_record.h"

// Which record belongs to a map or a level, even one that has been moved or renamed.

namespace gantry {

/// The option of a request that names the record to use, where the designer has said which it is.
constexpr std::string_view recordOption = "record";

/// The record of `request.source`, whose content is `map`, or a new one. It follows a map that was
/// moved and levels that were renamed.
Result<ImportRecord> findRecord(const ImportRequest& request, const SourceMap& map);

struct MapOrigin {
    std::string record;
    Path map; ///< Where it is, or was.
};

/// Of a level of the project, even one that has been renamed since.
std::optional<MapOrigin> importedFrom(const Project& project, const std::string& level);

/// False only if that would find nothing. It reads no level, and so is quick.
bool mayBeImported(const Project& project, const std::string& level);

} // namespace gantry
