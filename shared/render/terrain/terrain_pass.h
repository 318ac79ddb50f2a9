#pragma once

#include "shared/render/mesh_cache.h"
#include "shared/render/openings.h"
#include "shared/render/patched_mesh.h"
#include "shared/render/terrain/chunk_mesher.h"
#include "shared/render/viewpoint.h"
#include "shared/scene/draw_list.h"

#include <span>
#include <tuple>

namespace gantry {

/// Draws the chunks in view, meshing each when it is first seen and again after it or a neighbour
/// was edited. It knows nothing of layers or levels, so undo and play reuse the same meshes.
class TerrainPass {
public:
    explicit TerrainPass(Problems& problems);

    /// Those that are opaque. With no `theme` it draws nothing.
    void draw(std::span<const TerrainDraw> layers, const TerrainTheme* theme, const View& view,
              const Viewpoint& camera, FrameStats& stats);
    /// A layer that is not opaque. Blending must be on, and depth writes off.
    void drawFaded(const TerrainDraw& layer, const TerrainTheme& theme, const View& view,
                   const Viewpoint& camera, FrameStats& stats);
    /// Call it once for each picture.
    void finishFrame(FrameStats& stats) { cache_.finishFrame(stats); }

    /// Covers what the solid cells of a layer hide, in any theme.
    static void cover(const TerrainDraw& layer, const View& view, Openings& openings);

private:
    void drawLayer(const TerrainDraw& layer, const TerrainTheme& theme, const View& view,
                   const Viewpoint& camera, FrameStats& stats);
    const PatchedMesh& meshFor(const Neighbourhood& neighbourhood, const TerrainTheme& theme,
                               Detail detail, FrameStats& stats);

    gl::Program program_;
    MeshCache<std::tuple<Neighbourhood, const TerrainTheme*, Detail>, PatchedMesh> cache_;
};

} // namespace gantry
