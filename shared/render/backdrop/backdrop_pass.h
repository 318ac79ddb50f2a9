#pragma once

#include "shared/render/backdrop/backdrop.h"
#include "shared/render/frame_stats.h"
#include "shared/render/gl/mesh.h"
#include "shared/render/gl/program.h"
#include "shared/scene/view.h"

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
    void draw(const Backdrop& backdrop, const View& view, FrameStats& stats);

private:
    /// Triangles that follow each other in a sheet, and so mostly lie close together.
    struct Stretch {
        Area area;
        std::size_t first; ///< Of the sheet's indices.
        std::size_t end;
    };
    struct Loaded {
        gl::Mesh mesh;
        std::vector<Stretch> stretches;
        Drift drift;
        bool blended;
    };

    static std::vector<Stretch> stretchesOf(const Geometry& geometry);
    /// Those of its stretches that touch `seen`, with a call for each run of them.
    static void drawWithin(const Loaded& sheet, const Area& seen, FrameStats& stats);

    const std::vector<Loaded>& sheetsOf(const Backdrop& backdrop);
    void drawSheet(const Loaded& sheet, float depth, const View& view, FrameStats& stats) const;

    gl::Program program_;
    std::map<const Backdrop*, std::vector<Loaded>> sheets_;
};

} // namespace gantry
