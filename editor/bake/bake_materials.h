#pragma once

#include "editor/bake/model_files.h"

struct aiScene;

namespace gantry {

/// Longer sides of textures are scaled down to this, which every ES 3.0 device can hold.
constexpr int maxTextureSide = 2048;

/// Fills in the model's materials, in the scene's order, and the textures that they use.
Result<void> bakeMaterials(const aiScene& scene, ModelFiles& files, BakedModel& model);

} // namespace gantry
