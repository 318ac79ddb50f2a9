#pragma once

#include "shared/render/frame_stats.h"
#include "shared/render/gl/vertex_buffer.h"
#include "shared/render/viewpoint.h"
#include "shared/scene/draw_list.h"

#include <span>

namespace gantry {

/// Draws particles, flashes and beams in one instanced call, with shapes that need no texture.
class ParticlePass {
public:
    explicit ParticlePass(Problems& problems);

    /// From back to front, and in the list's order at one depth. Blending must be on, and depth
    /// writes off.
    void draw(std::span<const ParticleDraw> particles, const Viewpoint& camera,
              FrameStats& stats) const;

private:
    struct Particle;

    static Particle particleOf(const ParticleDraw& draw, const Viewpoint& camera);

    gl::Program program_;
    gl::VertexBuffer<Particle> buffer_;
};

} // namespace gantry
