#pragma once

#include "shared/asset/baked_model.h"

#include <span>
#include <vector>

struct aiScene;

namespace gantry {

/// The scene's animations, as tracks for `nodes`. One with no name gets a number for one.
std::vector<BakedClip> bakeClips(const aiScene& scene, std::span<const BakedNode> nodes);

} // namespace gantry
