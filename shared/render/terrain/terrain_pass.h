#pragma once

#include "shared/render/camera.h"
#include "shared/render/frame_stats.h"
#include "shared/render/gl/mesh.h"
#include "shared/render/terrain/chunk_mesher.h"
#include "shared/scene/draw_list.h"

#include <span>
#include <unordered_map>

namespace gantry {

/// Draws the chunks in view, meshing each when it is first seen and again after it or a neighbour
/// was edited. It knows nothing of layers or levels, so undo and play reuse the same meshes.
class TerrainPass {
public:
    explicit TerrainPass(Problems& problems);

    /// Those that are opaque. With no `theme` it draws nothing.
    void draw(std::span<const TerrainDraw> layers, const Theme* theme, const View& view,
              const Camera& camera, FrameStats& stats);
    /// A layer that is not opaque. Blending must be on, and depth writes off.
    void drawFaded(const TerrainDraw& layer, const Theme& theme, const View& view,
                   const Camera& camera, FrameStats& stats);

private:
    struct Key {
        Neighbourhood neighbourhood;
        const Theme* theme;
        Detail detail;

        bool operator==(const Key&) const = default;
    };
    struct KeyHash {
        std::size_t operator()(const Key& key) const;
    };
    struct Entry {
        gl::Mesh mesh;
        std::uint64_t lastFrame;
    };

    void drawLayer(const TerrainDraw& layer, const Theme& theme, const View& view,
                   const Camera& camera, FrameStats& stats);
    const gl::Mesh& meshFor(Key key, FrameStats& stats);
    void evict();

    gl::Program program_;
    std::unordered_map<Key, Entry, KeyHash> cache_;
    std::uint64_t frame_ = 0;
};

} // namespace gantry
