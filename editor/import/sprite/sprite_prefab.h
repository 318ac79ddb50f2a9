#pragma once

#include "editor/import/sprite/sprite_options.h"
#include "shared/project/project.h"

#include <QImage>

namespace gantry {

/// How a picture is sized and placed in its prefab.
struct SpriteFit {
    double height = 1; ///< Of the Sprite, in cells.
    /// For a sheet, to stand its figure on the bottom of the collider.
    std::optional<std::array<double, 2>> pivot;
    std::string base; ///< The reference of the prefab that it is a variant of, or empty.
};

/// With `options.as`, the figure of the idle frame is about as tall as that prefab's collider. A
/// plain picture has no `sheet`.
Result<SpriteFit> fitSprite(const Project& project, const SpriteOptions& options,
                            const QImage& image, const SpriteSheet* sheet);

/// The text of a prefab that shows `asset`.
std::string spritePrefab(const std::string& name, const std::string& asset, const SpriteFit& fit,
                         bool smooth);

} // namespace gantry
