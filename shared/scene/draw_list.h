#pragma once

#include "shared/core/colour.h"
#include "shared/core/terrain.h"
#include "shared/document/document.h"
#include "shared/document/environment.h"
#include "shared/scene/animation.h"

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

/// A look's `flash` is painted over it, as strongly as its alpha says. This one changes nothing.
constexpr Colour noFlash{.alpha = 0};

/// An empty or unusable `asset` is drawn as a placeholder one cell across.
struct ModelDraw {
    std::string_view asset;
    Pose pose;
    Colour tint;
    Colour flash = noFlash;
    Animation animation;
};

/// A picture that is one cell tall before scaling, and as wide as its shape makes it.
struct SpriteDraw {
    std::string_view asset;
    Pose pose;
    Colour tint;
    bool smooth = false; ///< Blends between pixels, instead of keeping pixel art crisp.
    Colour flash = noFlash;
    Animation animation;         ///< Chooses the frame, if `asset` is a sheet.
    std::uint8_t prominence = 0; ///< Of sprites at one depth, one with more is in front.
};

struct TerrainDraw {
    const Terrain* cells = nullptr;
    float depth = 0; ///< The cells' front faces lie at `depth + cellFront`.
    float opacity = 1;
};

/// Of art layers at one depth, a later one is in front.
struct ArtDraw {
    const Layer* layer = nullptr;
    const ArtGrid* cells = nullptr;
};

/// A point light, which fades to nothing at `range`.
struct LightDraw {
    glm::vec3 position{0};
    glm::vec3 colour{1}; ///< Linear, with its intensity multiplied in.
    float range = 6;
};

enum class ParticleShape : std::uint8_t {
    Glow, ///< Brightest in the middle, and fading to its edge.
    Puff, ///< A disc with a soft edge.
    Ring, ///< A thin circle.
    Chip, ///< A square with hard edges.
    Ray,  ///< Even along its x, with a white core that fades across its y.
};

/// A flat, unlit shape that faces the viewer: a particle, a flash or a beam.
struct ParticleDraw {
    glm::vec3 position{0};
    glm::vec2 size{1};
    float rotation = 0; ///< Degrees about z.
    Colour colour;
    ParticleShape shape = ParticleShape::Glow;
    bool additive = true; ///< Adds light, instead of covering what is behind it.
};

/// Everything in one picture. It borrows from the level that it was collected from.
struct DrawList {
    std::vector<TerrainDraw> terrain;
    std::vector<ArtDraw> art;
    std::vector<ModelDraw> models;
    std::vector<SpriteDraw> sprites;
    std::vector<LightDraw> lights;
    std::vector<ParticleDraw> particles;
    Environment environment;
    double seconds = 0; ///< Since the level began, for animated tiles.
};

} // namespace gantry
