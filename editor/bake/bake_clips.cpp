#include "editor/bake/bake_clips.h"

#include <assimp/scene.h>

#include <algorithm>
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

/// Assimp says which node a channel moves only by its name.
using NodesByName = std::map<std::string_view, std::uint32_t>;

BakedClip bakeClip(const aiAnimation& animation, const NodesByName& nodes) {
    const double rate = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : usualTickRate;
    BakedClip clip{.name = animation.mName.C_Str(),
                   .duration = static_cast<float>(std::max(animation.mDuration, 0.0) / rate)};
    for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
        const auto node = nodes.find(channel->mNodeName.C_Str());
        if (node == nodes.end()) {
            continue;
        }
        const auto addTrack = [&](NodeProperty property, auto keys) {
            BakedTrack track{node->second, property};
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
    NodesByName movable;
    if (std::ranges::none_of(std::span(scene.mMeshes, scene.mNumMeshes), &aiMesh::HasBones)) {
        for (std::uint32_t index = 0; index < nodes.size(); ++index) {
            movable.emplace(nodes[index].name, index);
        }
    }
    std::vector<BakedClip> clips;
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
        clips.push_back(bakeClip(*animation, movable));
    }
    return clips;
}

} // namespace gantry
