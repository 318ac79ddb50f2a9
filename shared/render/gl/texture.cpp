#include "shared/render/gl/texture.h"

#include "shared/render/gl/context.h"

namespace gantry::gl {

Texture makeTexture(const QImage& image, TextureStyle style) {
    const int limit = integer(GL_MAX_TEXTURE_SIZE);
    const QImage fitted = image
                              .scaled(image.size().boundedTo({limit, limit}), Qt::IgnoreAspectRatio,
                                      Qt::SmoothTransformation)
                              .convertToFormat(image.format());
    Texture texture;
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glTexImage2D(GL_TEXTURE_2D, 0, style.format, fitted.width(), fitted.height(), 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, fitted.constBits());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, style.smooth ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, style.wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, style.wrap);
    return texture;
}

} // namespace gantry::gl
