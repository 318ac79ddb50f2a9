#pragma once

#include "shared/render/art/tile_mesh.h"
#include "shared/render/mesh_cache.h"
#include "shared/render/openings.h"
#include "shared/render/viewpoint.h"
#include "shared/scene/draw_list.h"

#include <map>
#include <string>
#include <tuple>
#include <vector>

namespace gantry {

/// Draws art layers. A chunk is meshed when it is first seen, and again after it was edited or one
/// of its tiles moved on a frame. A layer's layout is no part of a mesh, so changing it is free.
class ArtPass {
public:
    ArtPass(AssetStore& assets, Problems& problems);

    /// Blending must be on, and depth writes off. Opaque things up to `sink` behind the layer
    /// still show in front of it.
    void draw(const ArtDraw& art, double seconds, const View& view, const Viewpoint& camera,
              FrameStats& stats, float sink = 0);
    /// Covers what the layer's opaque tiles will hide.
    void cover(const ArtDraw& art, const View& view, Openings& openings);
    /// Call it once for each picture.
    void finishFrame(FrameStats& stats) { cache_.finishFrame(stats); }

private:
    /// What a layer's list of tilesets leads to.
    struct Palette {
        std::vector<const Tileset*> tilesets;
        float reach = 1; ///< No tile goes further than this many cells from its own.
    };
    struct Placed {
        const TileMesh* mesh;
        glm::vec3 corner; ///< In cells, from the one that the layer is placed by.
    };

    const Palette& paletteOf(const std::vector<std::string>& references);
    const TileMesh& meshFor(const ArtChunkPtr& chunk, const Palette& palette, double seconds,
                            bool coarse, FrameStats& stats);
    static void drawInOrder(const gl::Program& program, std::vector<Placed> chunks, bool byRows,
                            FrameStats& stats);

    AssetStore& assets_;
    TileAtlas atlas_;
    gl::Program general_;
    /// For a layer whose tiles are all too large in the picture to need a mipmap.
    gl::Program near_;
    gl::Sampler withoutMipmaps_;
    std::map<std::vector<std::string>, Palette> palettes_;
    MeshCache<std::tuple<ArtChunkPtr, const Palette*, bool>, TileMesh> cache_;
};

} // namespace gantry
