#include "shared/render/model_geometry.h"

#include <glm/gtc/color_space.hpp>

#include <algorithm>

namespace gantry {
namespace {

Finish finishOf(const BakedMaterial& material) {
    return {.baseTexture = material.baseTexture,
            .glowTexture = material.emissiveTexture,
            .alphaCutoff = material.alphaMode == AlphaMode::Mask ? material.alphaCutoff : 0,
            .blended = material.alphaMode == AlphaMode::Blend};
}

Paint paintOf(const BakedVertex& vertex, const BakedMaterial& material) {
    constexpr float gamma = 2.4F;
    const glm::vec4 colour = vertex.colour * material.baseColour;
    return {.colour = glm::convertLinearToSRGB(glm::vec3(colour), gamma),
            .glow = glm::convertLinearToSRGB(material.emissive, gamma),
            .alpha = material.alphaMode == AlphaMode::Opaque ? 1 : colour.a};
}

enum class Side : std::uint8_t { Front, Back };

void append(Geometry& geometry, const BakedMesh& mesh, const BakedMaterial& material,
            const glm::mat4& transform, Side side) {
    const glm::mat3 basis(transform);
    // As in instance.glsl: cofactors carry normals through any scale, and mirroring flips them.
    const glm::mat3 cofactor(glm::cross(basis[1], basis[2]), glm::cross(basis[2], basis[0]),
                             glm::cross(basis[0], basis[1]));
    const bool reversed = (glm::determinant(basis) < 0) != (side == Side::Back);
    const auto first = static_cast<std::uint32_t>(geometry.vertices.size());
    for (const BakedVertex& vertex : mesh.vertices) {
        const glm::vec3 normal = cofactor * (reversed ? -vertex.normal : vertex.normal);
        const float length = glm::length(normal);
        geometry.vertices.emplace_back(
            transform * glm::vec4(vertex.position, 1), paintOf(vertex, material),
            std::isnormal(length) ? normal / length : towardsViewer, vertex.uv);
    }
    for (std::size_t corner = 0; corner < mesh.indices.size(); corner += 3) {
        geometry.indices.push_back(first + mesh.indices[corner]);
        geometry.indices.push_back(first + mesh.indices[corner + (reversed ? 2 : 1)]);
        geometry.indices.push_back(first + mesh.indices[corner + (reversed ? 1 : 2)]);
    }
}

void appendNode(std::vector<ModelBatch>& batches, const BakedModel& model, const BakedNode& node,
                const glm::mat4& transform) {
    for (const std::uint32_t index : node.meshes) {
        const BakedMesh& mesh = model.meshes[index];
        const BakedMaterial& material = model.materials[mesh.material];
        auto batch = std::ranges::find(batches, finishOf(material), &ModelBatch::finish);
        if (batch == batches.end()) {
            batch = batches.insert(batch, {.finish = finishOf(material)});
        }
        // The back goes first, so that a blended front is laid over it.
        if (material.doubleSided) {
            append(batch->geometry, mesh, material, transform, Side::Back);
        }
        append(batch->geometry, mesh, material, transform, Side::Front);
    }
}

/// One face of the unit cube, scaled by `size`.
void addCheckedFace(Geometry& geometry, glm::vec3 normal, glm::vec3 size) {
    constexpr int checks = 4;
    constexpr Paint bright{.colour = rgb(0xc000c0), .glow = rgb(0xb000b0)};
    constexpr Paint dark{.colour = rgb(0x241028)};
    const glm::vec3 across(normal.y, normal.z, normal.x);
    const glm::vec3 along(normal.z, normal.x, normal.y);
    for (int row = 0; row < checks; ++row) {
        for (int column = 0; column < checks; ++column) {
            const auto corner = [&](int right, int up) {
                const glm::vec2 at = glm::vec2(column + right, row + up) / float{checks} - 0.5F;
                return Vertex((normal / 2.0F + across * at.x + along * at.y) * size,
                              (row + column) % 2 == 0 ? bright : dark, normal);
            };
            geometry.addPolygon({corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
        }
    }
}

} // namespace

std::vector<ModelBatch> mergeModel(const BakedModel& model) {
    std::vector<ModelBatch> batches;
    const std::vector<glm::mat4> transforms = model.restTransforms();
    for (std::size_t node = 0; node < model.nodes.size(); ++node) {
        appendNode(batches, model, model.nodes[node], transforms[node]);
    }
    return batches;
}

std::vector<std::vector<ModelBatch>> mergeJoints(const BakedModel& model, const Rig& rig) {
    std::vector<std::vector<ModelBatch>> joints(rig.jointCount());
    for (std::size_t node = 0; node < model.nodes.size(); ++node) {
        const Rig::Mount& mount = rig.mounts()[node];
        appendNode(joints[mount.joint], model, model.nodes[node], mount.transform);
    }
    return joints;
}

Geometry placeholderGeometry(glm::vec3 size) {
    Geometry geometry;
    const glm::mat3 axes(1);
    for (int axis = 0; axis < 3; ++axis) {
        addCheckedFace(geometry, axes[axis], size);
        addCheckedFace(geometry, -axes[axis], size);
    }
    return geometry;
}

Geometry spriteGeometry(float width) {
    Geometry geometry;
    for (const glm::vec3& normal : {towardsViewer, -towardsViewer}) {
        const auto corner = [&](float u, float v) {
            return Vertex({(u - 0.5F) * width, 0.5F - v, 0}, {}, normal, {u, v});
        };
        geometry.addPolygon({corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
    }
    return geometry;
}

} // namespace gantry
