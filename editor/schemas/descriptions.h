#pragma once

#include "editor/schemas/schema.h"
#include "shared/project/asset_paths.h"

// The keys of each kind of file. Their defaults, limits and names come from what the readers use,
// and tests/compatibility tries each of them on the reader.

namespace gantry {

// document_schemas.cpp
Schema levelSchema(const AssetPaths& paths);
Schema prefabSchema(const AssetPaths& paths);
Schema componentSchema(const AssetPaths& paths);

// art_schemas.cpp
Schema tilesetSchema(const AssetPaths& paths);
Schema sheetSchema(const AssetPaths& paths);
Schema themeSchema(const AssetPaths& paths);

// game_schemas.cpp
Schema projectSchema(const AssetPaths& paths);
Schema replaySchema(const AssetPaths& paths);
Schema progressSchema(const AssetPaths& paths);
Schema optionsSchema(const AssetPaths& paths);

// editor_schemas.cpp
Schema importSchema(const AssetPaths& paths);
Schema modelImportSchema(const AssetPaths& paths);
Schema editorPreferencesSchema(const AssetPaths& paths);

} // namespace gantry
