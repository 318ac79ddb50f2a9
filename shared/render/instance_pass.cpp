#include "shared/render/instance_pass.h"

#include "shared/render/gl/nearest_surface.h"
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

bool hasPart(const Drawable::Piece& piece, bool blended) {
    return std::ranges::any_of(
        piece.parts, [&](const Drawable::Part& part) { return part.finish.blended == blended; });
}

} // namespace

InstancePass::InstancePass(AssetStore& assets, Problems& problems)
    : drawables_(assets), plain_("model.vert", "shade.frag", problems),
      textured_("textured.vert", "textured.frag", problems),
      skinned_("skinned.vert", "textured.frag", problems), sprites_(problems),
      white_(whiteTexture()) {}

std::optional<Bounds> InstancePass::boundsOf(const DrawList& list) {
    std::optional<Bounds> bounds;
    const auto include = [&](const auto& draw) {
        const Bounds box =
            drawables_.of(draw).whole.bounds.transformed(draw.pose.basis(), draw.pose.position);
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
    bones_.clear();
    const auto instanceOf = [&](const auto& draw) {
        return gl::Instance{draw.pose.basis(), draw.pose.position - camera.origin(), draw.tint,
                            draw.flash};
    };
    for (const ModelDraw& model : list.models) {
        add(drawables_.of(model), instanceOf(model), model.animation, camera, stats);
    }
    for (const SpriteDraw& sprite : list.sprites) {
        const Drawable& drawable = drawables_.of(sprite);
        if (drawable.kind == Drawable::Kind::Sprite) {
            addSprite(drawable, instanceOf(sprite), sprite.prominence, camera, stats);
        } else {
            add(drawable, instanceOf(sprite), {}, camera, stats);
        }
    }
    sortItems();
    upload(camera);
}

void InstancePass::sortItems() {
    // Depth orders only what is translucent. Everything else is ordered to make long runs.
    const auto order = [](const Item& item) {
        const bool translucent = item.layer != Layer::Opaque;
        const auto joint =
            item.piece == &item.drawable->whole ? -1 : item.piece - item.drawable->joints.data();
        return std::tuple(translucent, translucent ? item.depth : 0, item.prominence, item.rank,
                          item.layer, joint, item.mirrored);
    };
    if (!std::ranges::is_sorted(items_, {}, order)) {
        std::ranges::stable_sort(items_, {}, order);
    }
    opaqueCount_ = std::ranges::count(items_, Layer::Opaque, &Item::layer);
}

void InstancePass::upload(const Camera& camera) {
    sprites_.clear();
    instances_.clear();
    for (Item& item : items_) {
        if (item.drawable->kind == Drawable::Kind::Sprite) {
            item.slot = sprites_.add(*item.drawable, item.instance, camera);
        } else {
            item.slot = instances_.size();
            instances_.push_back(item.instance);
        }
    }
    sprites_.upload();
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(instances_).size_bytes()),
                 instances_.data(), GL_STREAM_DRAW);
    bones_.upload();
}

void InstancePass::place(const Drawable& drawable, const gl::Instance& instance,
                         const Animation& animation, const Camera& camera) {
    placings_.clear();
    if (!drawable.rig || !drawable.rig->isMovedBy(animation)) {
        placings_.push_back({&drawable.whole, instance});
        return;
    }
    const glm::vec3 reach(drawable.rig->reach());
    if (!camera.sees(Bounds{-reach, reach}.transformed(instance.basis, instance.offset))) {
        return;
    }
    const std::vector<glm::mat4> joints = drawable.rig->pose(animation);
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        gl::Instance placed = instance;
        placed.basis = instance.basis * glm::mat3(joints[joint]);
        placed.offset += instance.basis * glm::vec3(joints[joint][3]);
        // Clips hide a node by scaling it to nothing.
        if (!drawable.joints[joint].parts.empty() && placed.basis != glm::mat3(0)) {
            placings_.push_back({&drawable.joints[joint], placed});
        }
    }
    if (const Drawable::Piece& skins = drawable.joints.back(); !skins.parts.empty()) {
        placings_.push_back({&skins, instance});
        placings_.back().instance.firstBone =
            static_cast<float>(bones_.add(*drawable.rig, skins.bones, joints));
    }
}

std::size_t InstancePass::rankOf(const Drawable& drawable) {
    return ranks_.try_emplace(&drawable, ranks_.size()).first->second;
}

void InstancePass::addSprite(const Drawable& sprite, const gl::Instance& instance,
                             std::uint8_t prominence, const Camera& camera, FrameStats& stats) {
    const std::size_t rank = rankOf(sprite);
    const Bounds box = sprite.whole.bounds.transformed(instance.basis, instance.offset);
    if (!camera.sees(box)) {
        ++stats.instancesCulled;
        return;
    }
    ++stats.instancesDrawn;
    items_.push_back({.drawable = &sprite,
                      .piece = &sprite.whole,
                      .layer = Layer::Blended,
                      .mirrored = false,
                      .depth = box.centre().z,
                      .rank = rank,
                      .instance = instance,
                      .prominence = prominence});
}

void InstancePass::add(const Drawable& drawable, gl::Instance instance, const Animation& animation,
                       const Camera& camera, FrameStats& stats) {
    const std::size_t rank = rankOf(drawable);
    // A tint could hide the very colour that marks a placeholder.
    if (drawable.kind == Drawable::Kind::Placeholder) {
        instance.tint = {.alpha = instance.tint.alpha};
    }
    place(drawable, instance, animation, camera);
    std::optional<Bounds> box;
    for (const auto& [piece, placed] : placings_) {
        const Bounds own = piece->boundsAt(placed.basis, placed.offset);
        box = box.value_or(own).united(own);
    }
    // A posed skin may reach out of its box, and has been culled by its reach.
    if (!box || (placings_.back().piece->bones.empty() && !camera.sees(*box))) {
        ++stats.instancesCulled;
        return;
    }
    ++stats.instancesDrawn;
    const bool faded = instance.tint.alpha < Colour{}.alpha;
    bool castsShadow = false;
    for (const Placing& placing : placings_) {
        const auto addLayer = [&](Layer layer) {
            items_.push_back({&drawable, placing.piece, layer,
                              glm::determinant(placing.instance.basis) < 0, box->centre().z, rank,
                              placing.instance});
        };
        if (hasPart(*placing.piece, false)) {
            addLayer(faded ? Layer::Faded : Layer::Opaque);
            castsShadow = !faded;
        }
        if (hasPart(*placing.piece, true)) {
            addLayer(Layer::Blended);
        }
    }
    if (castsShadow) {
        casters_.push_back(*box);
    }
}

void InstancePass::drawOpaque(const Camera& camera, FrameStats& stats) const {
    drawItems(0, opaqueCount_, camera, stats);
}

void InstancePass::drawTranslucent(const Camera& camera, FrameStats& stats, float back,
                                   float front) const {
    const auto isBetween = [&](const Item& item) {
        return item.instance.offset.z >= back && item.instance.offset.z < front;
    };
    for (std::size_t first = opaqueCount_; first < items_.size(); ++first) {
        const std::size_t start = first;
        while (first < items_.size() && isBetween(items_[first])) {
            ++first;
        }
        if (first > start) {
            drawItems(start, first, camera, stats);
        }
    }
}

void InstancePass::drawItems(std::size_t first, std::size_t end, const Camera& camera,
                             FrameStats& stats) const {
    for (std::size_t next = first; first < end; first = next) {
        while (next < end && items_[next].drawable == items_[first].drawable &&
               items_[next].layer == items_[first].layer) {
            ++next;
        }
        if (items_[first].layer == Layer::Faded) {
            gl::drawNearestSurface([&] { drawPieces(first, next, camera, stats); });
        } else {
            drawPieces(first, next, camera, stats);
        }
    }
    glFrontFace(GL_CCW);
}

void InstancePass::drawPieces(std::size_t first, std::size_t end, const Camera& camera,
                              FrameStats& stats) const {
    for (std::size_t next = first; first < end; first = next) {
        while (next < end && items_[next].piece == items_[first].piece &&
               items_[next].mirrored == items_[first].mirrored) {
            ++next;
        }
        glFrontFace(items_[first].mirrored ? GL_CW : GL_CCW);
        drawRun(first, next - first, camera, stats);
    }
}

void InstancePass::drawRun(std::size_t first, std::size_t count, const Camera& camera,
                           FrameStats& stats) const {
    const Item& item = items_[first];
    if (item.drawable->kind == Drawable::Kind::Sprite) {
        sprites_.draw(*item.drawable, item.slot, count, camera);
        ++stats.drawCalls;
    }
    for (const Drawable::Part& part : item.piece->parts) {
        if (part.finish.blended == (item.layer == Layer::Blended)) {
            useFinish(item, part.finish, camera);
            part.mesh.drawInstances(buffer_, item.slot, count);
            ++stats.drawCalls;
        }
    }
}

void InstancePass::useFinish(const Item& item, const Finish& finish, const Camera& camera) const {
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
        bones_.bind();
        program.set("boneTexture", BonePalette::textureUnit);
    }
}

} // namespace gantry
