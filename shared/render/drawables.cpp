#include "shared/render/drawables.h"

#include "shared/asset/sprite_image.h"
#include "shared/render/gl/texture.h"
#include "shared/scene/sheet_playback.h"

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
        if (!batch.bindings.empty()) {
            piece.parts.back().mesh.bindToBones(batch.bindings);
        }
    }
    return piece;
}

/// Their shadow and their order of drawing follow from the bounds of the model at rest.
Drawable::Piece uploadSkins(const BakedModel& model, const Drawable::Piece& atRest) {
    MergedSkins skins = mergeSkins(model);
    Drawable::Piece piece = uploadPiece(skins.batches);
    piece.bounds = atRest.bounds;
    piece.radius = atRest.radius;
    piece.bones = std::move(skins.bones);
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
        drawable.joints = std::vector<Drawable::Piece>(rig.jointCount() + 1);
        std::ranges::transform(mergeJoints(*model, rig), drawable.joints.begin(), uploadPiece);
        drawable.joints.back() = uploadSkins(*model, drawable.whole);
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

/// Each frame of a sheet has a texture of its own, so no filtering can reach its neighbours.
Drawable uploadSprite(const SpritePicture& picture, bool smooth) {
    if (picture.image.isNull()) {
        return uploadPlaceholder({1, 1, 0});
    }
    Drawable drawable{.kind = Drawable::Kind::Sprite,
                      .whole = {.bounds = {{picture.area.min, 0}, {picture.area.max, 0}}},
                      .texels = {picture.image.width(), picture.image.height()},
                      .isSmooth = smooth};
    drawable.textures.push_back(
        gl::makeTexture(picture.image.convertToFormat(QImage::Format_RGBA8888_Premultiplied), {}));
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
    int frame = 0;
    if (namesSheet(sprite.asset)) {
        const Result<SpriteSheet>& sheet = assets_->sheet(sprite.asset);
        frame = sheet ? frameFor(*sheet, sprite.animation) : 0;
    }
    const std::tuple key(sprite.asset, frame, sprite.smooth);
    if (const auto known = sprites_.find(key); known != sprites_.end()) {
        return known->second;
    }
    const SpritePicture picture = spritePicture(*assets_, sprite.asset, frame);
    return sprites_.emplace(key, uploadSprite(picture, sprite.smooth)).first->second;
}

} // namespace gantry
