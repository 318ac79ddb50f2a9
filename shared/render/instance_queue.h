#pragma once

#include "shared/render/bone_palette.h"
#include "shared/render/drawables.h"
#include "shared/render/frame_stats.h"
#include "shared/render/viewpoint.h"

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace gantry {

/// The models and sprites of one picture: posed, culled, and in the order of drawing.
class InstanceQueue {
public:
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
    };

    explicit InstanceQueue(AssetStore& assets) : drawables_(assets) {}

    std::optional<Bounds> boundsOf(const DrawList& list);
    void fill(const DrawList& list, const Viewpoint& camera, FrameStats& stats);

    /// The opaque ones come first.
    std::span<const Item> items() const { return items_; }
    std::size_t opaqueCount() const { return opaqueCount_; }
    const BonePalette& bones() const { return bones_; }
    std::span<const Bounds> shadowCasters() const { return casters_; }

private:
    /// A piece where it stands in this frame.
    struct Placing {
        const Drawable::Piece* piece;
        gl::Instance instance;
    };

    /// Fills `placings_`, unless the drawable is surely out of view.
    void place(const Drawable& drawable, const gl::Instance& instance, const Animation& animation,
               const Viewpoint& camera);
    void add(const Drawable& drawable, gl::Instance instance, const Animation& animation,
             const Viewpoint& camera, FrameStats& stats);
    void addSprite(const Drawable& sprite, const gl::Instance& instance, std::uint8_t prominence,
                   const Viewpoint& camera, FrameStats& stats);
    std::size_t rankOf(const Drawable& drawable);
    void sortItems();

    Drawables drawables_;
    std::unordered_map<const Drawable*, std::size_t> ranks_;
    std::vector<Placing> placings_; ///< Of the drawable that is being added.
    std::vector<Item> items_;
    std::size_t opaqueCount_ = 0;
    BonePalette bones_;
    std::vector<Bounds> casters_;
};

} // namespace gantry
