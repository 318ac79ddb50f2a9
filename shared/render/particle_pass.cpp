#include "shared/render/particle_pass.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

namespace gantry {

/// As particle.vert reads it.
struct ParticlePass::Particle {
    glm::vec3 centre;
    glm::vec3 across; ///< From the centre to the middle of a side.
    glm::vec3 up;
    Colour colour;
    glm::vec2 manner;

    Bounds box() const {
        const glm::vec3 reach = glm::abs(across) + glm::abs(up);
        return {centre - reach, centre + reach};
    }
};

ParticlePass::Particle ParticlePass::particleOf(const ParticleDraw& draw, const Viewpoint& camera) {
    const float angle = glm::radians(draw.rotation);
    const glm::vec3 inLevel(std::cos(angle), std::sin(angle), 0);
    // A ray joins two places in the level, so it can face a turned view only by rolling.
    const glm::vec3 axis = draw.shape == ParticleShape::Ray ? inLevel : camera.turn() * inLevel;
    // Every shape is its own mirror image, and a mirrored quad would be culled.
    const glm::vec2 half = glm::abs(draw.size) / 2.0F;
    return {.centre = draw.position - camera.origin(),
            .across = axis * half.x,
            .up = glm::normalize(glm::cross(camera.turn()[2], axis)) * half.y,
            .colour = draw.colour,
            .manner = {static_cast<float>(draw.shape), draw.additive ? 0 : 1}};
}

ParticlePass::ParticlePass(Problems& problems)
    : program_("particle.vert", "particle.frag", problems),
      buffer_(gl::Per::Instance, {{3, GL_FLOAT, offsetof(Particle, centre)},
                                  {3, GL_FLOAT, offsetof(Particle, across)},
                                  {3, GL_FLOAT, offsetof(Particle, up)},
                                  {4, GL_UNSIGNED_BYTE, offsetof(Particle, colour)},
                                  {2, GL_FLOAT, offsetof(Particle, manner)}}) {}

void ParticlePass::draw(std::span<const ParticleDraw> particles, const Viewpoint& camera,
                        FrameStats& stats) const {
    std::vector<Particle> seen;
    seen.reserve(particles.size());
    for (const ParticleDraw& draw : particles) {
        if (const Particle particle = particleOf(draw, camera); camera.sees(particle.box())) {
            seen.push_back(particle);
        }
    }
    if (seen.empty()) {
        return;
    }
    std::ranges::stable_sort(
        seen, {}, [&](const Particle& particle) { return camera.nearness(particle.centre); });

    camera.aim(program_);
    buffer_.fill(seen, GL_STREAM_DRAW);
    buffer_.bind();
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(seen.size()));
    ++stats.drawCalls;
    stats.particlesDrawn = static_cast<int>(seen.size());
}

} // namespace gantry
