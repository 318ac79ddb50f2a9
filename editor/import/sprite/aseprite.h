#pragma once

#include "shared/document/sprite_sheet.h"
#include "shared/format/source_text.h"

namespace gantry {

/// Whether the text looks like the JSON that Aseprite exports beside a sheet, or is the start of
/// one of its own files.
bool isAseprite(std::string_view text);

/// Reads that JSON, with its frames as a hash or an array. The sheet's `image` is as the file gives
/// it, which may be wrong or empty. Adds a warning for whatever it leaves behind or corrects.
Result<SpriteSheet> readAseprite(const SourceText& source, Problems& warnings);

/// Whether it is an `.aseprite` file, which has to be exported first.
bool isAsepriteDocument(std::string_view bytes);

} // namespace gantry
