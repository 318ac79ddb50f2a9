#pragma once

#include "editor/bake/from_assimp.h"
#include "shared/asset/baked_model.h"

#include <span>

struct aiScene;

namespace gantry {

/// The triangles of the scene's mesh `index`, and its skin, whose bones are among `nodes`.
BakedMesh bakeMesh(const aiScene& scene, std::uint32_t index, std::span<const BakedNode> nodes,
                   Dialect dialect);

} // namespace gantry
