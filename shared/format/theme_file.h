#pragma once

#include "shared/document/tile_theme.h"
#include "shared/format/source_text.h"

#include <string>

namespace gantry {

/// Reads a `*.theme.json`. Adds a warning for each key that it keeps without knowing it.
Result<TileTheme> readTheme(const SourceText& source, Problems& warnings);
std::string writeTheme(const TileTheme& theme);

} // namespace gantry
