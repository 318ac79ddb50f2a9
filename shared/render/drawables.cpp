#include "shared/render/drawables.h"

#include "shared/render/gl/texture.h"

namespace gantry {
namespace {

Drawable uploadPlaceholder(glm::vec3 size) {
    Drawable drawable{.kind = Drawable::Kind::Placeholder, .bounds = {-size / 2.0F, size / 2.0F}};
    drawable.parts.push_back({{}, gl::Mesh(placeholderGeometry(size))});
    return drawable;
}

Drawable uploadModel(const Result<BakedModel>& model) {
    if (!model) {
        return uploadPlaceholder({1, 1, 1});
    }
    Drawable drawable{.bounds = model->bounds};
    for (const ModelBatch& batch : mergeModel(*model)) {
        drawable.parts.push_back({batch.finish, gl::Mesh(batch.geometry)});
    }
    for (const BakedTexture& texture : model->textures) {
        const QImage image(reinterpret_cast<const uchar*>(texture.pixels.data()),
                           static_cast<int>(texture.width), static_cast<int>(texture.height),
                           QImage::Format_RGBA8888);
        drawable.textures.push_back(gl::makeTexture(
            image, {.format = GL_SRGB8_ALPHA8, .wrap = GL_REPEAT, .smooth = texture.smooth}));
    }
    return drawable;
}

Drawable uploadSprite(const Result<QImage>& image, bool smooth) {
    if (!image) {
        return uploadPlaceholder({1, 1, 0});
    }
    const float width = static_cast<float>(image->width()) / static_cast<float>(image->height());
    const glm::vec3 half(width / 2, 0.5F, 0);
    Drawable drawable{.kind = Drawable::Kind::Sprite, .bounds = {-half, half}};
    drawable.parts.push_back(
        {{.baseTexture = 0, .blended = true}, gl::Mesh(spriteGeometry(width))});
    drawable.textures.push_back(gl::makeTexture(
        image->convertToFormat(QImage::Format_RGBA8888_Premultiplied), {.smooth = smooth}));
    return drawable;
}

} // namespace

const Drawable& Drawables::of(const ModelDraw& model) {
    if (const auto known = models_.find(model.asset); known != models_.end()) {
        return known->second;
    }
    return models_.emplace(model.asset, uploadModel(assets_->model(model.asset))).first->second;
}

const Drawable& Drawables::of(const SpriteDraw& sprite) {
    ByReference& sprites = sprite.smooth ? smoothSprites_ : crispSprites_;
    if (const auto known = sprites.find(sprite.asset); known != sprites.end()) {
        return known->second;
    }
    return sprites.emplace(sprite.asset, uploadSprite(assets_->image(sprite.asset), sprite.smooth))
        .first->second;
}

} // namespace gantry
