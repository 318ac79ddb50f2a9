#include "shared/asset/baked_model.h"

namespace gantry {

Bounds Bounds::transformed(const glm::mat3& basis, glm::vec3 offset) const {
    const glm::mat3 spread(glm::abs(basis[0]), glm::abs(basis[1]), glm::abs(basis[2]));
    const glm::vec3 middle = basis * centre() + offset;
    const glm::vec3 half = spread * size() / 2.0F;
    return {middle - half, middle + half};
}

std::size_t BakedModel::triangleCount() const {
    std::size_t count = 0;
    for (const BakedNode& node : nodes) {
        for (const std::uint32_t mesh : node.meshes) {
            count += meshes[mesh].indices.size() / 3;
        }
    }
    return count;
}

std::vector<glm::mat4> BakedModel::restTransforms() const {
    std::vector<glm::mat4> transforms;
    transforms.reserve(nodes.size());
    for (const BakedNode& node : nodes) {
        transforms.push_back(node.parent ? transforms[*node.parent] * node.transform
                                         : node.transform);
    }
    return transforms;
}

} // namespace gantry
