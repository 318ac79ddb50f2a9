#include "shared/render/sprite_batch.h"

#include "shared/render/gl/texture.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>

namespace gantry {
namespace {

constexpr std::size_t cornersPerSprite = 6;

/// Texels for each pixel, as fwidth() would give them, if that is the same all over the sprite and
/// not more than one.
std::optional<glm::vec2> enlargedRate(const Drawable& sprite, const gl::Instance& instance,
                                      const Viewpoint& camera) {
    const glm::mat3& basis = instance.basis;
    const float area = std::abs(glm::determinant(glm::mat2(basis)));
    const float pixels = camera.pixelsPerCellAt(instance.offset);
    if (basis[0].z != 0 || basis[1].z != 0 || area == 0 || pixels <= 0) {
        return std::nullopt;
    }
    const glm::vec2 turned(std::abs(basis[1].x) + std::abs(basis[1].y),
                           std::abs(basis[0].x) + std::abs(basis[0].y));
    const glm::vec2 rate =
        turned * sprite.texels / (sprite.whole.bounds.area().size() * area * pixels);
    constexpr float oneWithRounding = 1.001F;
    return std::max(rate.x, rate.y) <= oneWithRounding ? std::optional(rate) : std::nullopt;
}

/// Whether it is not turned, and each of its texels is a whole number of pixels across.
bool isAtWholeZoom(const Drawable& sprite, const glm::mat3& basis, glm::vec2 rate) {
    // In pixels, over the whole sprite.
    constexpr float leeway = 0.05F;
    const glm::vec2 zoom = 1.0F / rate;
    const glm::vec2 excess = glm::abs(zoom - glm::floor(zoom + 0.5F)) * sprite.texels;
    return basis[0].y == 0 && basis[1].x == 0 && std::max(excess.x, excess.y) < leeway;
}

} // namespace

SpriteBatch::SpriteBatch(Problems& problems)
    : programs_{{{"sprite.vert", "snapped_sprite.frag", problems},
                 {"sprite.vert", "enlarged_sprite.frag", problems},
                 {"sprite.vert", "sprite.frag", problems}}},
      nearest_(gl::samplerWithoutMipmaps(GL_NEAREST)),
      linear_(gl::samplerWithoutMipmaps(GL_LINEAR)),
      buffer_(gl::Per::Vertex, {{3, GL_FLOAT, offsetof(Corner, position)},
                                {4, GL_UNSIGNED_BYTE, offsetof(Corner, uv)},
                                {4, GL_UNSIGNED_BYTE, offsetof(Corner, tint)},
                                {4, GL_UNSIGNED_BYTE, offsetof(Corner, flash)},
                                {2, GL_FLOAT, offsetof(Corner, rate)}}) {}

void SpriteBatch::clear() {
    corners_.clear();
    readings_.clear();
}

std::size_t SpriteBatch::add(const Drawable& sprite, const gl::Instance& instance,
                             const Viewpoint& camera, Snapping snapping) {
    const Bounds& area = sprite.whole.bounds;
    const std::optional<glm::vec2> rate = enlargedRate(sprite, instance, camera);
    glm::vec3 offset = instance.offset;
    if (rate && snapping == Snapping::On && !sprite.isSmooth &&
        isAtWholeZoom(sprite, instance.basis, *rate)) {
        const glm::vec3 toCorner = instance.basis * area.min;
        offset = camera.snapped(offset + toCorner) - toCorner;
        readings_.push_back(Reading::Snapped);
    } else {
        readings_.push_back(rate ? Reading::Enlarged : Reading::General);
    }
    const auto corner = [&](float x, float y, int u, int v) {
        return Corner{instance.basis[0] * x + instance.basis[1] * y + offset,
                      glm::u8vec4(u * 255, v * 255, 0, 0), instance.tint, instance.flash,
                      rate.value_or(glm::vec2(1))};
    };
    const Corner topLeft = corner(area.min.x, area.max.y, 0, 0);
    const Corner bottomRight = corner(area.max.x, area.min.y, 1, 1);
    corners_.insert(corners_.end(), {topLeft, bottomRight, corner(area.max.x, area.max.y, 1, 0),
                                     topLeft, corner(area.min.x, area.min.y, 0, 1), bottomRight});
    return readings_.size() - 1;
}

void SpriteBatch::upload() const {
    buffer_.fill(corners_, GL_STREAM_DRAW);
}

void SpriteBatch::draw(const Drawable& sprite, std::size_t first, std::size_t count,
                       const Viewpoint& camera) const {
    const Reading reading = std::ranges::max(std::span(readings_).subspan(first, count));
    const gl::Program& program = programs_[static_cast<std::size_t>(reading)];
    camera.aim(program);
    program.set("smoothness", sprite.isSmooth ? 1.0F : 0.0F);
    if (reading != Reading::General) {
        glBindSampler(0, (reading == Reading::Snapped ? nearest_ : linear_).name());
    }
    glBindTexture(GL_TEXTURE_2D, sprite.textures.front().name());
    buffer_.bind();
    glDisable(GL_CULL_FACE);
    glDrawArrays(GL_TRIANGLES, static_cast<GLint>(first * cornersPerSprite),
                 static_cast<GLsizei>(count * cornersPerSprite));
    glEnable(GL_CULL_FACE);
    glBindSampler(0, 0);
}

} // namespace gantry
