#include "shared/render/sprite_batch.h"

#include "shared/render/gl/attribute.h"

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
                                      const Camera& camera) {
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

} // namespace

SpriteBatch::SpriteBatch(Problems& problems)
    : general_("sprite.vert", "sprite.frag", problems),
      enlarged_("sprite.vert", "enlarged_sprite.frag", problems) {
    using gl::attribute;
    using gl::Per;
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    attribute<Corner>(Per::Vertex, 0, 3, GL_FLOAT, offsetof(Corner, position));
    attribute<Corner>(Per::Vertex, 1, 4, GL_UNSIGNED_BYTE, offsetof(Corner, uv));
    attribute<Corner>(Per::Vertex, 2, 4, GL_UNSIGNED_BYTE, offsetof(Corner, tint));
    attribute<Corner>(Per::Vertex, 3, 4, GL_UNSIGNED_BYTE, offsetof(Corner, flash));
    attribute<Corner>(Per::Vertex, 4, 2, GL_FLOAT, offsetof(Corner, rate));
    glSamplerParameteri(withoutMipmaps_.name(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glSamplerParameteri(withoutMipmaps_.name(), GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(withoutMipmaps_.name(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void SpriteBatch::clear() {
    corners_.clear();
    needGeneral_.clear();
}

std::size_t SpriteBatch::add(const Drawable& sprite, const gl::Instance& instance,
                             const Camera& camera) {
    const std::size_t number = corners_.size() / cornersPerSprite;
    const std::optional<glm::vec2> rate = enlargedRate(sprite, instance, camera);
    if (!rate) {
        needGeneral_.push_back(number);
    }
    const Bounds& area = sprite.whole.bounds;
    const auto corner = [&](float x, float y, int u, int v) {
        return Corner{instance.basis[0] * x + instance.basis[1] * y + instance.offset,
                      glm::u8vec4(u * 255, v * 255, 0, 0), instance.tint, instance.flash,
                      rate.value_or(glm::vec2(1))};
    };
    const Corner topLeft = corner(area.min.x, area.max.y, 0, 0);
    const Corner bottomRight = corner(area.max.x, area.min.y, 1, 1);
    corners_.insert(corners_.end(), {topLeft, bottomRight, corner(area.max.x, area.max.y, 1, 0),
                                     topLeft, corner(area.min.x, area.min.y, 0, 1), bottomRight});
    return number;
}

void SpriteBatch::upload() const {
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(corners_).size_bytes()),
                 corners_.data(), GL_STREAM_DRAW);
}

void SpriteBatch::draw(const Drawable& sprite, std::size_t first, std::size_t count,
                       const Camera& camera) const {
    const auto other = std::ranges::lower_bound(needGeneral_, first);
    const bool areEnlarged = other == needGeneral_.end() || *other >= first + count;
    const gl::Program& program = areEnlarged ? enlarged_ : general_;
    camera.aim(program);
    program.set("smoothness", sprite.isSmooth ? 1.0F : 0.0F);
    glBindSampler(0, areEnlarged ? withoutMipmaps_.name() : 0);
    glBindTexture(GL_TEXTURE_2D, sprite.textures.front().name());
    glBindVertexArray(layout_.name());
    glDisable(GL_CULL_FACE);
    glDrawArrays(GL_TRIANGLES, static_cast<GLint>(first * cornersPerSprite),
                 static_cast<GLsizei>(count * cornersPerSprite));
    glEnable(GL_CULL_FACE);
    glBindSampler(0, 0);
}

} // namespace gantry
