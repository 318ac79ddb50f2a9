#pragma once

#include "shared/core/colour.h"
#include "shared/core/terrain.h"

#include <glm/glm.hpp>

#include <string_view>
#include <vector>

namespace gantry {

/// Where a model or a sprite stands.
struct Pose {
    glm::vec3 position{0};
    glm::vec3 rotation{0}; ///< Degrees about x, then y, then z.
    glm::vec3 scale{1};    ///< Negative mirrors.

    /// Scales, then rotates. The position is left out, so that it can be made relative first.
    glm::mat3 basis() const;
};

/// An empty or unusable `asset` is drawn as a placeholder one cell across.
struct ModelDraw {
    std::string_view asset;
    Pose pose;
    Colour tint;
};

/// A picture that is one cell tall before scaling, and as wide as its shape makes it.
struct SpriteDraw {
    std::string_view asset;
    Pose pose;
    Colour tint;
    bool smooth = false; ///< Blends between pixels, instead of keeping pixel art crisp.
};

struct TerrainDraw {
    const Terrain* cells = nullptr;
    float depth = 0; ///< The cells' front faces lie at `depth + cellFront`.
};

/// Everything in one picture. It borrows from the level that it was collected from.
struct DrawList {
    std::vector<TerrainDraw> terrain;
    std::vector<ModelDraw> models;
    std::vector<SpriteDraw> sprites;
};

} // namespace gantry
