#pragma once

#include "shared/render/frame_stats.h"
#include "shared/render/gl/mesh.h"
#include "shared/render/gl/program.h"
#include "shared/scene/view.h"

#include <vector>

namespace gantry {

/// Fills every pixel that is still at the far depth with a sky, a planet and a distant station.
///
/// It is all vertex-coloured triangles, made once: they are sharp at any size, and a software
/// renderer fills them faster than it samples a texture.
class BackdropPass {
public:
    explicit BackdropPass(Problems& problems);

    /// Needs the state for opaque surfaces, and leaves it so.
    void draw(const View& view, FrameStats& stats) const;

private:
    gl::Program program_;
    gl::Mesh sky_;
    gl::Mesh stars_;
    gl::Mesh planet_;
    std::vector<gl::Mesh> skylines_;
};

} // namespace gantry
