#include "shared/render/drawables.h"

#include "shared/render/gl/texture.h"

#include <algorithm>

namespace gantry {
namespace {

Drawable::Piece uploadPiece(const std::vector<ModelBatch>& batches) {
    const auto eachPoint = [&](auto visit) {
        for (const ModelBatch& batch : batches) {
            std::ranges::for_each(batch.geometry.vertices, visit, &Vertex::position);
        }
    };
    std::optional<Bounds> bounds;
    eachPoint([&](glm::vec3 point) {
        bounds = bounds.value_or(Bounds{point, point}).united({point, point});
    });
    if (!bounds) {
        return {};
    }
    Drawable::Piece piece{.bounds = *bounds};
    eachPoint([&](glm::vec3 point) {
        piece.radius = std::max(piece.radius, glm::distance(point, piece.bounds.centre()));
    });
    for (const ModelBatch& batch : batches) {
        piece.parts.push_back({batch.finish, gl::Mesh(batch.geometry)});
    }
    return piece;
}

Drawable uploadPlaceholder(glm::vec3 size) {
    return {.kind = Drawable::Kind::Placeholder,
            .whole = uploadPiece({{.geometry = placeholderGeometry(size)}})};
}

Drawable uploadModel(const Result<BakedModel>& model) {
    if (!model) {
        return uploadPlaceholder({1, 1, 1});
    }
    Drawable drawable{.whole = uploadPiece(mergeModel(*model))};
    if (Rig rig(*model); rig.jointCount() > 1) {
        drawable.joints = std::vector<Drawable::Piece>(rig.jointCount());
        std::ranges::transform(mergeJoints(*model, rig), drawable.joints.begin(), uploadPiece);
        drawable.rig = std::move(rig);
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
    Drawable drawable{
        .kind = Drawable::Kind::Sprite,
        .whole = uploadPiece({{{.baseTexture = 0, .blended = true}, spriteGeometry(width)}})};
    drawable.textures.push_back(gl::makeTexture(
        image->convertToFormat(QImage::Format_RGBA8888_Premultiplied), {.smooth = smooth}));
    return drawable;
}

} // namespace

Bounds Drawable::Piece::boundsAt(const glm::mat3& basis, glm::vec3 offset) const {
    const Bounds box = bounds.transformed(basis, offset);
    const glm::mat3 rows = glm::transpose(basis);
    const glm::vec3 ball =
        radius * glm::vec3(glm::length(rows[0]), glm::length(rows[1]), glm::length(rows[2]));
    return {glm::max(box.min, box.centre() - ball), glm::min(box.max, box.centre() + ball)};
}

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
