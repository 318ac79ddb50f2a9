#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>

#include <vector>

namespace gantry::gl {

/// RGBA, row by row from the top.
struct Texels {
    glm::ivec2 size;
    std::vector<glm::u8vec4> values;

    glm::ivec4 at(int x, int y) const { return values[static_cast<std::size_t>(y) * size.x + x]; }
};

template <class Read>
Texels texelsOf(glm::ivec2 size, Read read) {
    Texels texels{size, {}};
    texels.values.reserve(static_cast<std::size_t>(size.x) * size.y);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            texels.values.emplace_back(read(x, y));
        }
    }
    return texels;
}

/// The next mipmap, in which each texel is the mean of those that it covers. `asLight` takes the
/// colours for sRGB, and averages the light that they stand for.
///
/// glGenerateMipmap would do it, but Mesa's software renderer compiles a large shader for that on
/// every start, which it never caches.
Texels halved(const Texels& whole, bool asLight = false);

} // namespace gantry::gl
