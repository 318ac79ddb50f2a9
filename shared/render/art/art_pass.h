#pragma once

#include "shared/render/art/tile_mesh.h"
#include "shared/render/camera.h"
#include "shared/scene/draw_list.h"

#include <cstdint>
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
    void draw(const ArtDraw& art, double seconds, const View& view, const Camera& camera,
              FrameStats& stats, float sink = 0);
    /// Drops meshes that have gone unused. Call it once for each picture.
    void finishFrame(FrameStats& stats);

private:
    /// What a layer's list of tilesets leads to.
    struct Palette {
        std::vector<const Tileset*> tilesets;
        float reach = 1; ///< No tile goes further than this many cells from its own.
    };
    struct Entry {
        TileMesh mesh;
        std::uint64_t lastFrame;
    };
    struct Placed {
        const TileMesh* mesh;
        glm::vec3 corner; ///< In cells, from the one that the layer is placed by.
    };

    const Palette& paletteOf(const std::vector<std::string>& references);
    const TileMesh& meshFor(const ArtChunkPtr& chunk, const Palette& palette, double seconds,
                            bool coarse, FrameStats& stats);
    void drawInOrder(std::vector<Placed> chunks, bool byRows, FrameStats& stats) const;

    AssetStore& assets_;
    TileAtlas atlas_;
    gl::Program program_;
    std::map<std::vector<std::string>, Palette> palettes_;
    std::map<std::tuple<ArtChunkPtr, const Palette*, bool>, Entry> cache_;
    std::uint64_t frame_ = 0;
};

} // namespace gantry
