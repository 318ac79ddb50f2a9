#pragma once

#include "shared/render/instance_queue.h"
#include "shared/render/sprite_batch.h"

#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace gantry {

/// Draws models and sprites, with one call for each run of the same asset. Models
/// that play a clip take one for each joint that has parts, and one for their skins.
class InstancePass {
public:
    static constexpr float endless = std::numeric_limits<float>::infinity();

    InstancePass(AssetStore& assets, Problems& problems);

    /// The box around the list's models and sprites, in the world.
    std::optional<Bounds> boundsOf(const DrawList& list) { return queue_.boundsOf(list); }

    /// Culls, sorts and uploads what the two calls below then draw.
    void prepare(const DrawList& list, const Viewpoint& camera, Snapping snapping,
                 FrameStats& stats);
    void drawOpaque(const Viewpoint& camera, FrameStats& stats) const;
    /// Those from the depth `back` to just behind `front`, in that order. Blending must be on, and
    /// depth writes off.
    void drawTranslucent(const Viewpoint& camera, FrameStats& stats, float back = -endless,
                         float front = endless) const;

    /// Whether all that was prepared is sprites, which leave the depth buffer alone.
    bool hasOnlySprites() const { return instances_.empty(); }
    /// The boxes of the prepared opaque models, relative to the camera's origin.
    std::span<const Bounds> shadowCasters() const { return queue_.shadowCasters(); }

private:
    using Item = InstanceQueue::Item;
    using Layer = InstanceQueue::Layer;

    void drawItems(std::size_t first, std::size_t end, const Viewpoint& camera,
                   FrameStats& stats) const;
    /// The items must be of one drawable and one layer.
    void drawPieces(std::size_t first, std::size_t end, const Viewpoint& camera,
                    FrameStats& stats) const;
    void drawRun(std::size_t first, std::size_t count, const Viewpoint& camera,
                 FrameStats& stats) const;
    void useFinish(const Item& item, const Finish& finish, const Viewpoint& camera) const;

    InstanceQueue queue_;
    gl::Program plain_;
    gl::Program textured_;
    gl::Program skinned_;
    SpriteBatch sprites_;
    gl::Texture white_;
    gl::Buffer buffer_;

    // The prepared frame.
    std::vector<gl::Instance> instances_;
    std::vector<std::size_t> slots_; ///< Where each item is, among the sprites or the instances.
};

} // namespace gantry
