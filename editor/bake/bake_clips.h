#pragma once

#include "shared/asset/baked_model.h"

#include <span>
#include <vector>

struct aiScene;

namespace gantry {

/// The scene's animations, as tracks for `nodes`. Those of a scene with a skin have only their
/// names and lengths, since its bones would move without it.
std::vector<BakedClip> bakeClips(const aiScene& scene, std::span<const BakedNode> nodes);

} // namespace gantry
