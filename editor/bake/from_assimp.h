#pragma once

#include <assimp/material.h>
#include <assimp/types.h>
#include <glm/glm.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <cstdint>

namespace gantry {

/// glTF says exactly what its colours and alpha mean. Other formats leave that to custom.
enum class Dialect : std::uint8_t { Gltf, Other };

inline glm::vec3 toVector(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

inline glm::mat4 toMatrix(const aiMatrix4x4& matrix) {
    return glm::transpose(glm::make_mat4(matrix[0]));
}

template <class T>
T property(const aiMaterial& material, const char* key, unsigned type, unsigned index,
           const T& fallback) {
    T value = fallback;
    return material.Get(key, type, index, value) == AI_SUCCESS ? value : fallback;
}

/// The slot that has the material's colours. Physically based FBX materials use the second.
inline aiTextureType baseSlotOf(const aiMaterial& material) {
    return material.GetTextureCount(aiTextureType_DIFFUSE) > 0 ? aiTextureType_DIFFUSE
                                                               : aiTextureType_BASE_COLOR;
}

} // namespace gantry
