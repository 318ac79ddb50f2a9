#pragma once

#include "shared/asset/asset_store.h"
#include "shared/asset/rig.h"
#include "shared/render/gl/mesh.h"
#include "shared/render/model_geometry.h"
#include "shared/scene/draw_list.h"

#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace gantry {

/// A model, a sprite or a placeholder in the driver's memory.
struct Drawable {
    enum class Kind : std::uint8_t { Model, Sprite, Placeholder };

    struct Part {
        Finish finish; ///< Its indices are into `textures`.
        gl::Mesh mesh;
    };

    /// Parts that move as one.
    struct Piece {
        Bounds bounds;
        float radius = 0; ///< Of a ball about the middle of `bounds` that also holds it.
        std::vector<Part> parts;
        std::vector<BakedBone> bones; ///< If they are skins, which bend as they move.

        /// A box around it, which does not swell as a round piece turns.
        Bounds boundsAt(const glm::mat3& basis, glm::vec3 offset) const;
    };

    Kind kind = Kind::Model;
    Piece whole;               ///< At rest. A sprite's has only bounds.
    std::optional<Rig> rig;    ///< If any of its nodes can move.
    std::vector<Piece> joints; ///< One for each of the rig's, and then one for all skins.
    std::vector<gl::Texture> textures;
    glm::vec2 texels{1};   ///< The size of a sprite's picture.
    bool isSmooth = false; ///< Of a sprite that is not pixel art.
};

/// Uploads each asset when it is first drawn. A drawable keeps its address from then on.
class Drawables {
public:
    explicit Drawables(AssetStore& assets) : assets_(&assets) {}

    const Drawable& of(const ModelDraw& model);
    const Drawable& of(const SpriteDraw& sprite);

private:
    AssetStore* assets_;
    std::map<std::string, Drawable, std::less<>> models_;
    /// By asset, frame and smoothness.
    std::map<std::tuple<std::string, int, bool>, Drawable, std::less<>> sprites_;
};

} // namespace gantry
