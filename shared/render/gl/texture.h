#pragma once

#include "shared/render/gl/object.h"

#include <QImage>

namespace gantry::gl {

struct TextureStyle {
    GLint format = GL_RGBA8;
    GLint wrap = GL_CLAMP_TO_EDGE;
    bool smooth = true; ///< When magnified. A texture always shrinks through mipmaps.
};

/// `image` has one of the RGBA8888 formats. Its top row gets the coordinate 0. One that is too
/// large for the driver is scaled down.
Texture makeTexture(const QImage& image, TextureStyle style);

/// Reads only a texture's full size, which spares a software renderer from choosing a mipmap for
/// each pixel. `filter` is GL_LINEAR or GL_NEAREST.
Sampler samplerWithoutMipmaps(GLint filter);

} // namespace gantry::gl
