#pragma once

#include "shared/render/backdrop/backdrop.h"
#include "shared/render/gl/program.h"
#include "shared/render/openings.h"
#include "shared/render/patched_mesh.h"

#include <map>
#include <vector>

namespace gantry {

/// Draws a backdrop's sheets on the pixels that are still at the far depth.
///
/// They are all vertex-coloured triangles, made when first shown: they are sharp at any size, and a
/// software renderer fills them faster than it samples a texture.
class BackdropPass {
public:
    explicit BackdropPass(Problems& problems);

    /// Needs the state for opaque surfaces, and leaves it so.
    void draw(const Backdrop& backdrop, const View& view, Openings openings, FrameStats& stats);

private:
    struct Loaded {
        PatchedMesh mesh;
        Drift drift;
        bool blended;
        std::vector<Area> walls;
    };

    const std::vector<Loaded>& sheetsOf(const Backdrop& backdrop);
    void drawSheet(const Loaded& sheet, float depth, const View& view, const Openings& openings,
                   FrameStats& stats) const;

    gl::Program program_;
    std::map<const Backdrop*, std::vector<Loaded>> sheets_;
};

} // namespace gantry
