#include "shared/render/instance_queue.h"

#include <algorithm>
#include <tuple>

namespace gantry {
namespace {

bool hasPart(const Drawable::Piece& piece, bool blended) {
    return std::ranges::any_of(
        piece.parts, [&](const Drawable::Part& part) { return part.finish.blended == blended; });
}

} // namespace

std::optional<Bounds> InstanceQueue::boundsOf(const DrawList& list) {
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

void InstanceQueue::fill(const DrawList& list, const Viewpoint& camera, FrameStats& stats) {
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
    bones_.upload();
}

void InstanceQueue::sortItems() {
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

void InstanceQueue::place(const Drawable& drawable, const gl::Instance& instance,
                          const Animation& animation, const Viewpoint& camera) {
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

std::size_t InstanceQueue::rankOf(const Drawable& drawable) {
    return ranks_.try_emplace(&drawable, ranks_.size()).first->second;
}

void InstanceQueue::addSprite(const Drawable& sprite, const gl::Instance& instance,
                              std::uint8_t prominence, const Viewpoint& camera, FrameStats& stats) {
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

void InstanceQueue::add(const Drawable& drawable, gl::Instance instance, const Animation& animation,
                        const Viewpoint& camera, FrameStats& stats) {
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

} // namespace gantry
