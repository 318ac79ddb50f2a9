#pragma once

#include "shared/asset/baked_model.h"
#include "shared/asset/rig.h"
#include "shared/render/geometry.h"

#include <optional>
#include <vector>

namespace gantry {

/// The part of a material that cannot be stored in vertices, and so needs a draw call of its own.
struct Finish {
    std::optional<std::uint32_t> baseTexture;
    std::optional<std::uint32_t> glowTexture;
    float alphaCutoff = 0;
    bool blended = false;

    bool isPlain() const { return !baseTexture && !glowTexture && alphaCutoff <= 0; }
    bool operator==(const Finish&) const = default;
};

struct ModelBatch {
    Finish finish;
    Geometry geometry;
    std::vector<BakedBinding> bindings; ///< For each vertex, in a batch of skins.
};

struct MergedSkins {
    std::vector<ModelBatch> batches;
    std::vector<BakedBone> bones; ///< Those of every skin, which the bindings count in.
};

/// The model at rest, merged into one batch for each finish. Material colours move into the
/// vertices, and double-sided faces gain a back.
std::vector<ModelBatch> mergeModel(const BakedModel& model);

/// The same for each of the rig's joints: all that is fixed to it, in its own space.
std::vector<std::vector<ModelBatch>> mergeJoints(const BakedModel& model, const Rig& rig);

/// The same for the skins, which are fixed to no joint. Each stays in its own space.
MergedSkins mergeSkins(const BakedModel& model);

/// A checked box of this size around the origin, which stands in for a missing asset.
Geometry placeholderGeometry(glm::vec3 size);

} // namespace gantry
