#pragma once

#include "shared/core/files.h"
#include "shared/schema/value.h"

#include <optional>

namespace gantry {

/// What `gantry info` says of an image, a sound, a sprite sheet, Aseprite's JSON, a tileset or a
/// theme. Nothing for any other file.
std::optional<Result<Record>> describeArt(const Path& file);

} // namespace gantry
