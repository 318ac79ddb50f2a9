#pragma once

#include "shared/document/sprite_sheet.h"
#include "shared/format/source_text.h"

#include <string>

namespace gantry {

/// Reads a `*.sheet.json`. It has a frame or more, and its clips lie within them. Adds a warning
/// for each key that it keeps without knowing it.
Result<SpriteSheet> readSheet(const SourceText& source, Problems& warnings);
std::string writeSheet(const SpriteSheet& sheet);

} // namespace gantry
