#include "shared/render/sprite_batch.h"

#include "shared/render/gl/attribute.h"

#include <cstddef>
#include <span>

namespace gantry {
namespace {

constexpr std::size_t cornersPerSprite = 6;

} // namespace

SpriteBatch::SpriteBatch(Problems& problems) : program_("sprite.vert", "sprite.frag", problems) {
    using gl::attribute;
    using gl::Per;
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    attribute<Corner>(Per::Vertex, 0, 3, GL_FLOAT, offsetof(Corner, position));
    attribute<Corner>(Per::Vertex, 1, 4, GL_UNSIGNED_BYTE, offsetof(Corner, uv));
    attribute<Corner>(Per::Vertex, 2, 4, GL_UNSIGNED_BYTE, offsetof(Corner, tint));
    attribute<Corner>(Per::Vertex, 3, 4, GL_UNSIGNED_BYTE, offsetof(Corner, flash));
}

std::size_t SpriteBatch::add(const Drawable& sprite, const gl::Instance& instance) {
    const Bounds& area = sprite.whole.bounds;
    const auto corner = [&](float x, float y, int u, int v) {
        return Corner{instance.basis[0] * x + instance.basis[1] * y + instance.offset,
                      glm::u8vec4(u * 255, v * 255, 0, 0), instance.tint, instance.flash};
    };
    const Corner topLeft = corner(area.min.x, area.max.y, 0, 0);
    const Corner bottomRight = corner(area.max.x, area.min.y, 1, 1);
    corners_.insert(corners_.end(), {topLeft, bottomRight, corner(area.max.x, area.max.y, 1, 0),
                                     topLeft, corner(area.min.x, area.min.y, 0, 1), bottomRight});
    return corners_.size() / cornersPerSprite - 1;
}

void SpriteBatch::upload() const {
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(corners_).size_bytes()),
                 corners_.data(), GL_STREAM_DRAW);
}

void SpriteBatch::draw(const Drawable& sprite, std::size_t first, std::size_t count,
                       const Camera& camera) const {
    camera.aim(program_);
    program_.set("smoothness", sprite.isSmooth ? 1.0F : 0.0F);
    glBindTexture(GL_TEXTURE_2D, sprite.textures.front().name());
    glBindVertexArray(layout_.name());
    glDisable(GL_CULL_FACE);
    glDrawArrays(GL_TRIANGLES, static_cast<GLint>(first * cornersPerSprite),
                 static_cast<GLsizei>(count * cornersPerSprite));
    glEnable(GL_CULL_FACE);
}

} // namespace gantry
