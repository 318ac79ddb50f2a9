#include "shared/render/instance_pass.h"

#include "shared/render/gl/texture.h"

#include <algorithm>
#include <optional>
#include <tuple>

namespace gantry {
namespace {

gl::Texture whiteTexture() {
    QImage image(1, 1, QImage::Format_RGBA8888);
    image.fill(Qt::white);
    return gl::makeTexture(image, {});
}

bool hasPart(const Drawable& drawable, bool blended) {
    return std::ranges::any_of(
        drawable.parts, [&](const Drawable::Part& part) { return part.finish.blended == blended; });
}

} // namespace

InstancePass::InstancePass(AssetStore& assets, Problems& problems)
    : drawables_(assets), plain_("model.vert", "shade.frag", problems),
      textured_("textured.vert", "textured.frag", problems),
      sprite_("sprite.vert", "sprite.frag", problems), white_(whiteTexture()) {}

std::optional<Bounds> InstancePass::boundsOf(const DrawList& list) {
    std::optional<Bounds> bounds;
    const auto include = [&](const auto& draw) {
        const Bounds box =
            drawables_.of(draw).bounds.transformed(draw.pose.basis(), draw.pose.position);
        bounds = bounds.value_or(box).united(box);
    };
    std::ranges::for_each(list.models, include);
    std::ranges::for_each(list.sprites, include);
    return bounds;
}

void InstancePass::prepare(const DrawList& list, const Camera& camera, FrameStats& stats) {
    ranks_.clear();
    items_.clear();
    casters_.clear();
    for (const ModelDraw& model : list.models) {
        add(drawables_.of(model), model.pose, model.tint, camera, stats);
    }
    for (const SpriteDraw& sprite : list.sprites) {
        add(drawables_.of(sprite), sprite.pose, sprite.tint, camera, stats);
    }

    // Depth orders only what is translucent. Everything else is ordered to make long runs.
    std::ranges::stable_sort(items_, {}, [](const Item& item) {
        const bool translucent = item.layer != Layer::Opaque;
        return std::tuple(translucent, translucent ? item.depth : 0, item.rank, item.layer,
                          item.mirrored);
    });
    opaqueCount_ = std::ranges::count(items_, Layer::Opaque, &Item::layer);

    instances_.resize(items_.size());
    std::ranges::transform(items_, instances_.begin(), &Item::instance);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(instances_).size_bytes()),
                 instances_.data(), GL_STREAM_DRAW);
}

void InstancePass::add(const Drawable& drawable, const Pose& pose, Colour tint,
                       const Camera& camera, FrameStats& stats) {
    const std::size_t rank = ranks_.try_emplace(&drawable, ranks_.size()).first->second;
    // A tint could hide the very colour that marks a placeholder.
    const gl::Instance instance{
        .basis = pose.basis(),
        .offset = pose.position - camera.origin(),
        .tint = drawable.kind == Drawable::Kind::Placeholder ? Colour{.alpha = tint.alpha} : tint};
    const Bounds box = drawable.bounds.transformed(instance.basis, instance.offset);
    if (!camera.sees(box)) {
        ++stats.instancesCulled;
        return;
    }
    ++stats.instancesDrawn;
    const auto addLayer = [&](Layer layer) {
        items_.push_back({&drawable, layer, glm::determinant(instance.basis) < 0, box.centre().z,
                          rank, instance});
    };
    if (hasPart(drawable, false)) {
        const bool faded = tint.alpha < Colour{}.alpha;
        addLayer(faded ? Layer::Faded : Layer::Opaque);
        if (!faded) {
            casters_.push_back(box);
        }
    }
    if (hasPart(drawable, true)) {
        addLayer(Layer::Blended);
    }
}

void InstancePass::drawOpaque(const Camera& camera, FrameStats& stats) const {
    drawItems(0, opaqueCount_, camera, stats);
}

void InstancePass::drawTranslucent(const Camera& camera, FrameStats& stats) const {
    drawItems(opaqueCount_, items_.size(), camera, stats);
}

void InstancePass::drawItems(std::size_t first, std::size_t end, const Camera& camera,
                             FrameStats& stats) const {
    const auto runKey = [&](std::size_t index) {
        return std::tuple(items_[index].drawable, items_[index].layer, items_[index].mirrored);
    };
    for (std::size_t count = 0; first < end; first += count) {
        count = 1;
        while (first + count < end && runKey(first + count) == runKey(first)) {
            ++count;
        }
        glFrontFace(items_[first].mirrored ? GL_CW : GL_CCW);
        if (items_[first].layer == Layer::Faded) {
            // Depth first, so that a faded model shows its skin and not its insides.
            glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
            glDepthMask(GL_TRUE);
            drawRun(first, count, camera, stats);
            glDepthMask(GL_FALSE);
            glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        }
        drawRun(first, count, camera, stats);
    }
    glFrontFace(GL_CCW);
}

void InstancePass::drawRun(std::size_t first, std::size_t count, const Camera& camera,
                           FrameStats& stats) const {
    const Item& item = items_[first];
    for (const Drawable::Part& part : item.drawable->parts) {
        if (part.finish.blended == (item.layer == Layer::Blended)) {
            useFinish(*item.drawable, part.finish, camera);
            part.mesh.drawInstances(buffer_, first, count);
            ++stats.drawCalls;
        }
    }
}

void InstancePass::useFinish(const Drawable& drawable, const Finish& finish,
                             const Camera& camera) const {
    if (finish.isPlain()) {
        camera.aim(plain_);
        return;
    }
    const auto bind = [&](GLenum unit, std::optional<std::uint32_t> texture) {
        glActiveTexture(unit);
        glBindTexture(GL_TEXTURE_2D, (texture ? drawable.textures[*texture] : white_).name());
    };
    bind(GL_TEXTURE1, finish.glowTexture);
    bind(GL_TEXTURE0, finish.baseTexture);
    if (drawable.kind == Drawable::Kind::Sprite) {
        camera.aim(sprite_);
        return;
    }
    camera.aim(textured_);
    textured_.set("alphaCutoff", finish.alphaCutoff);
    textured_.set("blended", static_cast<int>(finish.blended));
}

} // namespace gantry
