#pragma once

#include "shared/render/drawables.h"
#include "shared/render/gl/vertex_buffer.h"
#include "shared/render/viewpoint.h"

#include <array>
#include <vector>

namespace gantry {

/// Whether pixel art at a whole zoom may move by up to half a pixel, to lie on the picture's own.
enum class Snapping : std::uint8_t { Off, On };

/// The sprites of one picture, as plain triangles in one buffer. Instancing would serve a graphics
/// card as well, but a software renderer starts its pipeline again for each instance.
class SpriteBatch {
public:
    explicit SpriteBatch(Problems& problems);

    void clear();
    /// Gives its number in the batch.
    std::size_t add(const Drawable& sprite, const gl::Instance& instance, const Viewpoint& camera,
                    Snapping snapping);
    void upload() const;
    /// `count` copies of `sprite`, from the number `first` on. Either side of them shows.
    void draw(const Drawable& sprite, std::size_t first, std::size_t count,
              const Viewpoint& camera) const;

private:
    /// As sprite.vert reads it.
    struct Corner {
        glm::vec3 position;
        glm::u8vec4 uv;
        Colour tint;
        Colour flash;
        glm::vec2 rate;
    };

    /// How a sprite's texture must be read. Each way costs more than the one before it, and gives
    /// the same picture where that one would do.
    enum class Reading : std::uint8_t {
        Snapped,  ///< Each pixel lies within one texel.
        Enlarged, ///< It faces the viewer and is not shrunk, so it needs no mipmap.
        General,
    };

    std::array<gl::Program, 3> programs_; ///< For each Reading.
    gl::Sampler nearest_;
    gl::Sampler linear_;
    gl::VertexBuffer<Corner> buffer_;
    std::vector<Corner> corners_;
    std::vector<Reading> readings_; ///< For each sprite.
};

} // namespace gantry
