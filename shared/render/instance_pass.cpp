#include "shared/render/instance_pass.h"

#include "shared/render/gl/nearest_surface.h"
#include "shared/render/gl/texture.h"

#include <optional>

namespace gantry {
namespace {

gl::Texture whiteTexture() {
    QImage image(1, 1, QImage::Format_RGBA8888);
    image.fill(Qt::white);
    return gl::makeTexture(image, {});
}

} // namespace

InstancePass::InstancePass(AssetStore& assets, Problems& problems)
    : queue_(assets), plain_("model.vert", "shade.frag", problems),
      textured_("textured.vert", "textured.frag", problems),
      skinned_("skinned.vert", "textured.frag", problems), sprites_(problems),
      white_(whiteTexture()) {}

void InstancePass::prepare(const DrawList& list, const Viewpoint& camera, Snapping snapping,
                           FrameStats& stats) {
    queue_.fill(list, camera, stats);
    sprites_.clear();
    instances_.clear();
    slots_.clear();
    for (const Item& item : queue_.items()) {
        if (item.drawable->kind == Drawable::Kind::Sprite) {
            slots_.push_back(sprites_.add(*item.drawable, item.instance, camera, snapping));
        } else {
            slots_.push_back(instances_.size());
            instances_.push_back(item.instance);
        }
    }
    sprites_.upload();
    gl::upload(GL_ARRAY_BUFFER, buffer_, instances_, GL_STREAM_DRAW);
}

void InstancePass::drawOpaque(const Viewpoint& camera, FrameStats& stats) const {
    drawItems(0, queue_.opaqueCount(), camera, stats);
}

void InstancePass::drawTranslucent(const Viewpoint& camera, FrameStats& stats, float back,
                                   float front) const {
    const auto isBetween = [&](const Item& item) {
        return item.instance.offset.z >= back && item.instance.offset.z < front;
    };
    const std::span items = queue_.items();
    for (std::size_t first = queue_.opaqueCount(); first < items.size(); ++first) {
        const std::size_t start = first;
        while (first < items.size() && isBetween(items[first])) {
            ++first;
        }
        if (first > start) {
            drawItems(start, first, camera, stats);
        }
    }
}

void InstancePass::drawItems(std::size_t first, std::size_t end, const Viewpoint& camera,
                             FrameStats& stats) const {
    const std::span items = queue_.items();
    for (std::size_t next = first; first < end; first = next) {
        while (next < end && items[next].drawable == items[first].drawable &&
               items[next].layer == items[first].layer) {
            ++next;
        }
        if (items[first].layer == Layer::Faded) {
            gl::drawNearestSurface([&] { drawPieces(first, next, camera, stats); });
        } else {
            drawPieces(first, next, camera, stats);
        }
    }
    glFrontFace(GL_CCW);
}

void InstancePass::drawPieces(std::size_t first, std::size_t end, const Viewpoint& camera,
                              FrameStats& stats) const {
    const std::span items = queue_.items();
    for (std::size_t next = first; first < end; first = next) {
        while (next < end && items[next].piece == items[first].piece &&
               items[next].mirrored == items[first].mirrored) {
            ++next;
        }
        glFrontFace(items[first].mirrored ? GL_CW : GL_CCW);
        drawRun(first, next - first, camera, stats);
    }
}

void InstancePass::drawRun(std::size_t first, std::size_t count, const Viewpoint& camera,
                           FrameStats& stats) const {
    const Item& item = queue_.items()[first];
    if (item.drawable->kind == Drawable::Kind::Sprite) {
        sprites_.draw(*item.drawable, slots_[first], count, camera);
        ++stats.drawCalls;
    }
    for (const Drawable::Part& part : item.piece->parts) {
        if (part.finish.blended == (item.layer == Layer::Blended)) {
            useFinish(item, part.finish, camera);
            part.mesh.drawInstances(buffer_, slots_[first], count);
            ++stats.drawCalls;
        }
    }
}

void InstancePass::useFinish(const Item& item, const Finish& finish,
                             const Viewpoint& camera) const {
    const Drawable& drawable = *item.drawable;
    const bool isSkin = !item.piece->bones.empty();
    if (finish.isPlain() && !isSkin) {
        camera.aim(plain_);
        return;
    }
    const auto bind = [&](GLenum unit, std::optional<std::uint32_t> texture) {
        glActiveTexture(unit);
        glBindTexture(GL_TEXTURE_2D, (texture ? drawable.textures[*texture] : white_).name());
    };
    bind(GL_TEXTURE1, finish.glowTexture);
    bind(GL_TEXTURE0, finish.baseTexture);
    const gl::Program& program = isSkin ? skinned_ : textured_;
    camera.aim(program);
    program.set("alphaCutoff", finish.alphaCutoff);
    program.set("blended", static_cast<int>(finish.blended));
    if (isSkin) {
        queue_.bones().bind();
        program.set("boneTexture", BonePalette::textureUnit);
    }
}

} // namespace gantry
