#include "shared/asset/baked_model.h"

namespace gantry {

Bounds Bounds::transformed(const glm::mat3& basis, glm::vec3 offset) const {
    const glm::mat3 spread(glm::abs(basis[0]), glm::abs(basis[1]), glm::abs(basis[2]));
    const glm::vec3 middle = basis * centre() + offset;
    const glm::vec3 half = spread * size() / 2.0F;
    return {middle - half, middle + half};
}

glm::mat4 BakedMesh::transformOf(std::size_t vertex, std::size_t node,
                                 std::span<const glm::mat4> nodes) const {
    if (!isSkin()) {
        return nodes[node];
    }
    const BakedBinding& binding = bindings[vertex];
    glm::mat4 blend(0);
    for (glm::length_t slot = 0; slot < 4; ++slot) {
        const BakedBone& bone = bones[binding.bones[slot]];
        blend += nodes[bone.node] * bone.offset * binding.weights[slot];
    }
    return blend;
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
        transforms.push_back((node.parent ? transforms[*node.parent] : placement) * node.transform);
    }
    return transforms;
}

std::optional<Bounds> BakedModel::measure() const {
    std::optional<Bounds> box;
    const std::vector<glm::mat4> transforms = restTransforms();
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        for (const std::uint32_t index : nodes[node].meshes) {
            const BakedMesh& mesh = meshes[index];
            for (std::size_t vertex = 0; vertex < mesh.vertices.size(); ++vertex) {
                const glm::vec3 point = mesh.transformOf(vertex, node, transforms) *
                                        glm::vec4(mesh.vertices[vertex].position, 1);
                box = box.value_or(Bounds{point, point}).united({point, point});
            }
        }
    }
    return box;
}

} // namespace gantry
