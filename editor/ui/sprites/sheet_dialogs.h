#pragma once

#include "editor/import/sprite/sprite_source.h"
#include "shared/project/asset_paths.h"

class QWidget;

namespace gantry {

/// Asks what a picture is, how it is cut, and what its prefab does. Gives the options for
/// importSprite(), or nothing if the designer cancels.
std::optional<Record> askHowToImport(QWidget* window, const SpriteSource& source,
                                     const AssetPaths& paths);

/// Edits the clips, the states and the pivot of a sheet whose image is `image`.
std::optional<SpriteSheet> askForClips(QWidget* window, const SpriteSheet& sheet,
                                       const QImage& image);

} // namespace gantry
