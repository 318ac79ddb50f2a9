#pragma once

#include "shared/document/tileset.h"
#include "shared/format/source_text.h"

#include <string>

namespace gantry {

/// Reads a `*.tileset.json`. Adds a warning for each key that it keeps without knowing it.
Result<Tileset> readTileset(const SourceText& source, Problems& warnings);
std::string writeTileset(const Tileset& tileset);

} // namespace gantry
