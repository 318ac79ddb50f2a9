#include "editor/bake/bake_clips.h"

#include "editor/bake/from_assimp.h"

#include <assimp/scene.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <string_view>

namespace gantry {
namespace {

/// Assimp's rate for files that state none.
constexpr double usualTickRate = 25;

glm::vec4 toValue(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z, 0};
}

glm::vec4 toValue(const aiQuaternion& rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

/// How far the start of `channel` is from `rest`, in no particular unit.
float distanceFrom(const glm::mat4& rest, const aiNodeAnim& channel) {
    float distance = 0;
    if (channel.mNumPositionKeys > 0) {
        distance += glm::distance(toVector(channel.mPositionKeys->mValue), glm::vec3(rest[3]));
    }
    if (channel.mNumScalingKeys > 0) {
        distance += std::abs(std::abs(channel.mScalingKeys->mValue.x) - glm::length(rest[0]));
    }
    return distance;
}

/// Assimp says which node a channel moves only by its name, which several may share. The channel
/// then goes to the one that it starts nearest to, of those that have no channel yet.
class Targets {
public:
    explicit Targets(std::span<const BakedNode> nodes) : nodes_(nodes) {
        for (std::uint32_t index = 0; index < nodes.size(); ++index) {
            free_.emplace(nodes[index].name, index);
        }
    }

    std::optional<std::uint32_t> take(const aiNodeAnim& channel) {
        const auto [first, last] = free_.equal_range(channel.mNodeName.C_Str());
        const auto nearest = std::ranges::min_element(first, last, {}, [&](const auto& named) {
            return distanceFrom(nodes_[named.second].transform, channel);
        });
        return nearest == last ? std::nullopt : std::optional(free_.extract(nearest).mapped());
    }

private:
    std::span<const BakedNode> nodes_;
    std::multimap<std::string_view, std::uint32_t> free_;
};

BakedClip bakeClip(const aiAnimation& animation, std::span<const BakedNode> nodes) {
    Targets targets(nodes);
    const double rate = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : usualTickRate;
    BakedClip clip{.name = animation.mName.C_Str(),
                   .duration = static_cast<float>(std::max(animation.mDuration, 0.0) / rate)};
    for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
        const auto node = targets.take(*channel);
        if (!node) {
            continue;
        }
        const auto addTrack = [&](NodeProperty property, auto keys) {
            BakedTrack track{*node, property};
            for (const auto& key : keys) {
                track.keys.push_back({static_cast<float>(key.mTime / rate), toValue(key.mValue)});
            }
            if (!track.keys.empty()) {
                clip.tracks.push_back(std::move(track));
            }
        };
        addTrack(NodeProperty::Translation,
                 std::span(channel->mPositionKeys, channel->mNumPositionKeys));
        addTrack(NodeProperty::Rotation,
                 std::span(channel->mRotationKeys, channel->mNumRotationKeys));
        addTrack(NodeProperty::Scale, std::span(channel->mScalingKeys, channel->mNumScalingKeys));
    }
    return clip;
}

} // namespace

std::vector<BakedClip> bakeClips(const aiScene& scene, std::span<const BakedNode> nodes) {
    std::vector<BakedClip> clips;
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
        BakedClip& clip = clips.emplace_back(bakeClip(*animation, nodes));
        if (clip.name.empty()) {
            clip.name = "clip " + std::to_string(clips.size());
        }
    }
    return clips;
}

} // namespace gantry
