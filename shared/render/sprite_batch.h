#pragma once

#include "shared/render/camera.h"
#include "shared/render/drawables.h"

#include <vector>

namespace gantry {

/// The sprites of one picture, as plain triangles in one buffer. Instancing would serve a graphics
/// card as well, but a software renderer starts its pipeline again for each instance.
class SpriteBatch {
public:
    explicit SpriteBatch(Problems& problems);

    void clear();
    /// Gives its number in the batch.
    std::size_t add(const Drawable& sprite, const gl::Instance& instance, const Camera& camera);
    void upload() const;
    /// `count` copies of `sprite`, from the number `first` on. Either side of them shows.
    void draw(const Drawable& sprite, std::size_t first, std::size_t count,
              const Camera& camera) const;

private:
    /// As sprite.vert reads it.
    struct Corner {
        glm::vec3 position;
        glm::u8vec4 uv;
        Colour tint;
        Colour flash;
        glm::vec2 rate;
    };

    gl::Program general_;
    /// For a run in which every sprite faces the viewer and is not shrunk. It gives the same
    /// picture without working out a rate and a mipmap for each pixel.
    gl::Program enlarged_;
    gl::Sampler withoutMipmaps_;
    gl::VertexArray layout_;
    gl::Buffer buffer_;
    std::vector<Corner> corners_;
    std::vector<std::size_t> needGeneral_; ///< Sprites, by number.
};

} // namespace gantry
