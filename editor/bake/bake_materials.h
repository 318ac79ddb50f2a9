#pragma once

#include "editor/bake/from_assimp.h"
#include "editor/bake/model_files.h"

struct aiScene;

namespace gantry {

/// Longer sides of textures are scaled down to this, which every ES 3.0 device can hold.
constexpr int maxTextureSide = 2048;

/// Fills in the model's materials, in the scene's order, and the textures that they use. One that
/// cannot be had is noted as missing, and a placeholder stands in for it.
void bakeMaterials(const aiScene& scene, Dialect dialect, ModelFiles& files, BakedModel& model);

} // namespace gantry
