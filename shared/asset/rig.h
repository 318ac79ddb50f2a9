#pragma once

#include "shared/asset/baked_model.h"
#include "shared/scene/animation.h"

#include <glm/gtc/quaternion.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace gantry {

/// Plays a model's clips. Its joints are the model's own space, which is joint 0, and each node
/// that can move. Every other node is fixed to the nearest joint above it.
class Rig {
public:
    /// Where a node lies on its joint.
    struct Mount {
        std::uint32_t joint = 0;
        glm::mat4 transform{1}; ///< From the node's space to the joint's.
    };

    /// Borrows `model`, which checkModel() must have passed.
    explicit Rig(const BakedModel& model);

    std::size_t jointCount() const { return joints_.size(); }
    /// One for each of the model's nodes.
    std::span<const Mount> mounts() const { return mounts_; }
    /// No pose takes a vertex farther than this from the model's origin.
    float reach() const { return reach_; }

    /// Whether `animation` asks for any clip or node that the model has.
    bool isMovedBy(const Animation& animation) const;
    /// For each joint, from its space to the model's.
    std::vector<glm::mat4> pose(const Animation& animation) const;
    /// From a skin's space to the model's, for what follows `bone` in a pose of these `joints`.
    glm::mat4 transformOf(const BakedBone& bone, std::span<const glm::mat4> joints) const;

private:
    /// Scales, then rotates, then moves.
    struct Stance {
        glm::vec3 translation{0};
        glm::quat rotation{1, 0, 0, 0};
        glm::vec3 scale{1};

        static Stance of(const glm::mat4& matrix);
        glm::mat4 matrix() const;
        Stance mixed(const Stance& other, float share) const;
    };

    struct Joint {
        std::uint32_t parent = 0;
        glm::mat4 socket{1}; ///< The fixed nodes between it and its parent joint.
        Stance rest;
    };

    float measureReach() const;
    /// Nothing if the model has never heard of `name`, and null if it is to play no clip.
    std::optional<const BakedClip*> lookUp(std::string_view name) const;
    const BakedClip* find(std::string_view name) const;
    const BakedClip* clipFor(const ClipLayer& layer) const;
    /// `stances`, with each value that `clip` has keys for as it is at `seconds`.
    std::vector<Stance> played(const BakedClip& clip, float seconds,
                               std::vector<Stance> stances) const;

    const BakedModel* model_;
    std::vector<Joint> joints_; ///< Parents first.
    std::vector<Mount> mounts_;
    std::optional<std::uint32_t> aimJoint_;
    float reach_ = 0;
};

} // namespace gantry
