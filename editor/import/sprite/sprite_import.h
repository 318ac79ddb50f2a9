#pragma once

#include "editor/import/import.h"

namespace gantry {

/// Brings in a picture or Aseprite's JSON. Its assets are a prefab and what that shows, or else a
/// tileset. sprite_options.h has the options.
Result<Import> importSprite(const ImportRequest& request);

/// Brings in a sound, once all of it has been decoded. One too long for an effect is music.
Result<Import> importSound(const ImportRequest& request);

} // namespace gantry
