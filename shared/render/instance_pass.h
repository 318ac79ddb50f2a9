#pragma once

#include "shared/render/bone_palette.h"
#include "shared/render/camera.h"
#include "shared/render/drawables.h"
#include "shared/render/frame_stats.h"
#include "shared/render/sprite_batch.h"

#include <limits>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace gantry {

/// Draws models and sprites, with one call for each run of the same asset. Models
/// that play a clip take one for each joint that has parts, and one for their skins.
class InstancePass {
public:
    static constexpr float endless = std::numeric_limits<float>::infinity();

    InstancePass(AssetStore& assets, Problems& problems);

    /// The box around the list's models and sprites, in the world.
    std::optional<Bounds> boundsOf(const DrawList& list);

    /// Culls, sorts and uploads what the two calls below then draw.
    void prepare(const DrawList& list, const Camera& camera, FrameStats& stats);
    void drawOpaque(const Camera& camera, FrameStats& stats) const;
    /// Those from the depth `back` to just behind `front`, in that order. Blending must be on, and
    /// depth writes off.
    void drawTranslucent(const Camera& camera, FrameStats& stats, float back = -endless,
                         float front = endless) const;

    /// Whether all that was prepared is sprites, which leave the depth buffer alone.
    bool hasOnlySprites() const { return instances_.empty(); }
    /// The boxes of the prepared opaque models, relative to the camera's origin.
    std::span<const Bounds> shadowCasters() const { return casters_; }

private:
    /// Which of a drawable's parts an item stands for, in the order that they are drawn.
    enum class Layer : std::uint8_t { Opaque, Faded, Blended };

    struct Item {
        const Drawable* drawable;
        const Drawable::Piece* piece;
        Layer layer;
        bool mirrored;
        float depth;
        std::size_t rank; ///< When its asset first appears in the list, in view or not.
        gl::Instance instance;
        std::uint8_t prominence = 0; ///< Of a sprite.
        std::size_t slot = 0;        ///< Among the sprites or the instances, once they are sorted.
    };

    /// A piece where it stands in this frame.
    struct Placing {
        const Drawable::Piece* piece;
        gl::Instance instance;
    };

    /// Fills `placings_`, unless the drawable is surely out of view.
    void place(const Drawable& drawable, const gl::Instance& instance, const Animation& animation,
               const Camera& camera);
    void add(const Drawable& drawable, gl::Instance instance, const Animation& animation,
             const Camera& camera, FrameStats& stats);
    void addSprite(const Drawable& sprite, const gl::Instance& instance, std::uint8_t prominence,
                   const Camera& camera, FrameStats& stats);
    std::size_t rankOf(const Drawable& drawable);
    void sortItems();
    void upload(const Camera& camera);
    void drawItems(std::size_t first, std::size_t end, const Camera& camera,
                   FrameStats& stats) const;
    /// The items must be of one drawable and one layer.
    void drawPieces(std::size_t first, std::size_t end, const Camera& camera,
                    FrameStats& stats) const;
    void drawRun(std::size_t first, std::size_t count, const Camera& camera,
                 FrameStats& stats) const;
    void useFinish(const Item& item, const Finish& finish, const Camera& camera) const;

    Drawables drawables_;
    gl::Program plain_;
    gl::Program textured_;
    gl::Program skinned_;
    SpriteBatch sprites_;
    gl::Texture white_;
    gl::Buffer buffer_;

    // The prepared frame.
    std::unordered_map<const Drawable*, std::size_t> ranks_;
    std::vector<Placing> placings_; ///< Of the drawable that is being added.
    std::vector<Item> items_;
    std::size_t opaqueCount_ = 0;
    std::vector<gl::Instance> instances_;
    BonePalette bones_;
    std::vector<Bounds> casters_;
};

} // namespace gantry
