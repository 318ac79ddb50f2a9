#include "shared/asset/rig.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace gantry {
namespace {

constexpr std::string_view idleClip = "idle";
constexpr std::string_view aimNode = "aim";
/// Seconds in which a gesture gives way to what is beneath it.
constexpr float gestureRelease = 0.05F;

glm::quat toRotation(glm::vec4 value) {
    return glm::normalize(glm::quat(value.w, value.x, value.y, value.z));
}

/// The most that `matrix` can lengthen anything by, or a little more.
float stretchOf(const glm::mat4& matrix) {
    const glm::mat3 basis(matrix);
    const glm::mat3 square = glm::transpose(basis) * basis;
    const glm::vec3 sums = glm::abs(square[0]) + glm::abs(square[1]) + glm::abs(square[2]);
    return std::sqrt(std::max({sums.x, sums.y, sums.z}));
}

float secondsInto(const BakedClip& clip, Timing timing, float time) {
    switch (timing) {
    case Timing::Loop:
        return clip.duration > 0 ? glm::mod(time, clip.duration) : 0;
    case Timing::Cycles:
        return glm::fract(time) * clip.duration;
    case Timing::Fitted:
        return time * clip.duration;
    default:
        return time;
    }
}

struct Between {
    glm::vec4 from;
    glm::vec4 to;
    float share = 0;
};

/// The first and last keys hold before and after the track.
Between keysAround(const BakedTrack& track, float seconds) {
    const auto next = std::ranges::upper_bound(track.keys, seconds, {}, &BakedKey::time);
    if (next == track.keys.begin() || next == track.keys.end()) {
        const BakedKey& key = next == track.keys.begin() ? track.keys.front() : track.keys.back();
        return {key.value, key.value};
    }
    const BakedKey& last = *std::prev(next);
    return {last.value, next->value, (seconds - last.time) / (next->time - last.time)};
}

/// Gives `visit` each vertex in the space of each node that it follows. A vertex of a skin lies
/// among the places that its bones would each put it.
template <class Visit>
void eachAnchoring(const BakedMesh& mesh, std::size_t shownBy, Visit visit) {
    for (std::size_t vertex = 0; vertex < mesh.vertices.size(); ++vertex) {
        const glm::vec4 point(mesh.vertices[vertex].position, 1);
        if (!mesh.isSkin()) {
            visit(shownBy, point);
            continue;
        }
        for (glm::length_t slot = 0; slot < 4; ++slot) {
            const BakedBone& bone = mesh.bones[mesh.bindings[vertex].bones[slot]];
            if (mesh.bindings[vertex].weights[slot] > 0) {
                visit(bone.node, bone.offset * point);
            }
        }
    }
}

} // namespace

Rig::Stance Rig::Stance::of(const glm::mat4& matrix) {
    glm::mat3 basis(matrix);
    glm::vec3 scale(glm::length(basis[0]), glm::length(basis[1]), glm::length(basis[2]));
    scale.x *= glm::determinant(basis) < 0 ? -1.0F : 1.0F;
    for (int axis = 0; axis < 3; ++axis) {
        basis[axis] = std::isnormal(scale[axis]) ? basis[axis] / scale[axis] : glm::vec3(0);
    }
    // An axis that is scaled to nothing follows from the other two.
    for (int axis = 0; axis < 3; ++axis) {
        if (!std::isnormal(scale[axis])) {
            basis[axis] = glm::cross(basis[(axis + 1) % 3], basis[(axis + 2) % 3]);
        }
    }
    return {matrix[3], glm::normalize(glm::quat_cast(basis)), scale};
}

glm::mat4 Rig::Stance::matrix() const {
    const glm::mat4 turn = glm::mat4_cast(rotation);
    return {turn[0] * scale.x, turn[1] * scale.y, turn[2] * scale.z, glm::vec4(translation, 1)};
}

Rig::Stance Rig::Stance::mixed(const Stance& other, float share) const {
    return {glm::mix(translation, other.translation, share),
            glm::slerp(rotation, other.rotation, share), glm::mix(scale, other.scale, share)};
}

Rig::Rig(const BakedModel& model) : model_(&model), joints_(1) {
    std::vector<bool> hasKeys(model.nodes.size());
    for (const BakedClip& clip : model.clips) {
        for (const BakedTrack& track : clip.tracks) {
            hasKeys[track.node] = true;
        }
    }
    for (const BakedNode& node : model.nodes) {
        const Mount above = node.parent ? mounts_[*node.parent] : Mount{0, model.placement};
        const bool aims = !aimJoint_ && node.name == aimNode;
        if (!aims && !hasKeys[mounts_.size()]) {
            mounts_.push_back({above.joint, above.transform * node.transform});
            continue;
        }
        mounts_.push_back({static_cast<std::uint32_t>(joints_.size())});
        joints_.push_back({above.joint, above.transform, Stance::of(node.transform)});
        if (aims) {
            aimJoint_ = mounts_.back().joint;
        }
    }
    reach_ = measureReach();
}

float Rig::measureReach() const {
    struct Extremes {
        float radius = 0; ///< Of all that hangs from the joint, in its own space.
        float shift = 0;
        float stretch = 0;
    };
    const auto largest = [](glm::vec3 scale) {
        return std::max({std::abs(scale.x), std::abs(scale.y), std::abs(scale.z)});
    };
    std::vector<Extremes> extremes;
    for (const Joint& joint : joints_) {
        extremes.push_back({0, glm::length(joint.rest.translation), largest(joint.rest.scale)});
    }
    for (const BakedClip& clip : model_->clips) {
        for (const BakedTrack& track : clip.tracks) {
            Extremes& joint = extremes[mounts_[track.node].joint];
            for (const BakedKey& key : track.keys) {
                if (track.property == NodeProperty::Translation) {
                    joint.shift = std::max(joint.shift, glm::length(glm::vec3(key.value)));
                } else if (track.property == NodeProperty::Scale) {
                    joint.stretch = std::max(joint.stretch, largest(key.value));
                }
            }
        }
    }
    const auto hang = [&](std::size_t node, glm::vec4 point) {
        float& radius = extremes[mounts_[node].joint].radius;
        radius = std::max(radius, glm::length(glm::vec3(mounts_[node].transform * point)));
    };
    for (std::size_t node = 0; node < mounts_.size(); ++node) {
        for (const std::uint32_t mesh : model_->nodes[node].meshes) {
            eachAnchoring(model_->meshes[mesh], node, hang);
        }
    }
    for (std::size_t index = joints_.size() - 1; index > 0; --index) {
        const Joint& joint = joints_[index];
        const float own = extremes[index].shift + extremes[index].stretch * extremes[index].radius;
        float& radius = extremes[joint.parent].radius;
        radius = std::max(radius,
                          glm::length(glm::vec3(joint.socket[3])) + stretchOf(joint.socket) * own);
    }
    return extremes.front().radius;
}

std::optional<const BakedClip*> Rig::lookUp(std::string_view name) const {
    if (const auto alias = std::ranges::find(model_->aliases, name, &BakedAlias::name);
        alias != model_->aliases.end()) {
        const std::optional<std::uint32_t> index = alias->clip;
        return index ? &model_->clips[*index] : nullptr;
    }
    const auto clip = std::ranges::find(model_->clips, name, &BakedClip::name);
    return name.empty() || clip == model_->clips.end() ? std::nullopt : std::optional(&*clip);
}

const BakedClip* Rig::find(std::string_view name) const {
    return lookUp(name).value_or(nullptr);
}

const BakedClip* Rig::clipFor(const ClipLayer& layer) const {
    return lookUp(layer.clip).value_or(find(layer.fallback));
}

bool Rig::isMovedBy(const Animation& animation) const {
    const auto plays = [&](const ClipLayer& layer) { return clipFor(layer) != nullptr; };
    return joints_.size() > 1 &&
           ((animation.aim && aimJoint_) || (animation.idleTime && find(idleClip)) ||
            std::ranges::any_of(animation.layers, plays));
}

std::vector<Rig::Stance> Rig::played(const BakedClip& clip, float seconds,
                                     std::vector<Stance> stances) const {
    for (const BakedTrack& track : clip.tracks) {
        Stance& stance = stances[mounts_[track.node].joint];
        const auto [from, to, share] = keysAround(track, seconds);
        switch (track.property) {
        case NodeProperty::Translation:
            stance.translation = glm::mix(from, to, share);
            break;
        case NodeProperty::Rotation:
            stance.rotation = glm::slerp(toRotation(from), toRotation(to), share);
            break;
        case NodeProperty::Scale:
            stance.scale = glm::mix(from, to, share);
            break;
        }
    }
    return stances;
}

std::vector<glm::mat4> Rig::pose(const Animation& animation) const {
    std::vector<Stance> rest(joints_.size());
    std::ranges::transform(joints_, rest.begin(), &Joint::rest);
    std::vector<Stance> idle = rest;
    if (const BakedClip* clip = find(idleClip); clip && animation.idleTime) {
        idle = played(*clip, secondsInto(*clip, Timing::Loop, *animation.idleTime), rest);
    }

    std::vector<Stance> stances = idle;
    for (const ClipLayer& layer : animation.layers) {
        const BakedClip* clip = clipFor(layer);
        const bool isGesture = layer.timing == Timing::Gesture;
        float weight = layer.weight;
        if (isGesture) {
            weight *=
                clip ? std::clamp(1 - (layer.time - clip->duration) / gestureRelease, 0.0F, 1.0F)
                     : 0;
        }
        if (weight <= 0) {
            continue;
        }
        const std::vector<Stance> target =
            clip ? played(*clip, secondsInto(*clip, layer.timing, layer.time),
                          isGesture ? stances : rest)
                 : idle;
        for (std::size_t joint = 0; joint < stances.size(); ++joint) {
            stances[joint] =
                weight < 1 ? stances[joint].mixed(target[joint], weight) : target[joint];
        }
    }
    if (animation.aim && aimJoint_) {
        stances[*aimJoint_].rotation *=
            glm::angleAxis(glm::radians(*animation.aim), glm::vec3(0, 0, 1));
    }

    std::vector<glm::mat4> transforms(joints_.size(), glm::mat4(1));
    for (std::size_t index = 1; index < joints_.size(); ++index) {
        const Joint& joint = joints_[index];
        transforms[index] = transforms[joint.parent] * joint.socket * stances[index].matrix();
    }
    return transforms;
}

glm::mat4 Rig::transformOf(const BakedBone& bone, std::span<const glm::mat4> joints) const {
    const Mount& mount = mounts_[bone.node];
    return joints[mount.joint] * mount.transform * bone.offset;
}

} // namespace gantry
