#include "shared/render/gl/texture.h"

#include "shared/render/gl/context.h"
#include "shared/render/gl/texels.h"

#include <cstring>

namespace gantry::gl {

Texture makeTexture(const QImage& image, TextureStyle style) {
    const int limit = integer(GL_MAX_TEXTURE_SIZE);
    const QImage fitted = image
                              .scaled(image.size().boundedTo({limit, limit}), Qt::IgnoreAspectRatio,
                                      Qt::SmoothTransformation)
                              .convertToFormat(image.format());
    Texture texture;
    glBindTexture(GL_TEXTURE_2D, texture.name());
    Texels texels{{fitted.width(), fitted.height()}, {}};
    texels.values.resize(static_cast<std::size_t>(texels.size.x) * texels.size.y);
    std::memcpy(static_cast<void*>(texels.values.data()), fitted.constBits(), fitted.sizeInBytes());
    for (int level = 0;; ++level) {
        glTexImage2D(GL_TEXTURE_2D, level, style.format, texels.size.x, texels.size.y, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, texels.values.data());
        if (texels.values.size() <= 1) {
            break;
        }
        texels = halved(texels, style.format == GL_SRGB8_ALPHA8);
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, style.smooth ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, style.wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, style.wrap);
    return texture;
}

Sampler samplerWithoutMipmaps(GLint filter) {
    Sampler sampler;
    glSamplerParameteri(sampler.name(), GL_TEXTURE_MIN_FILTER, filter);
    glSamplerParameteri(sampler.name(), GL_TEXTURE_MAG_FILTER, filter);
    glSamplerParameteri(sampler.name(), GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(sampler.name(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return sampler;
}

} // namespace gantry::gl
