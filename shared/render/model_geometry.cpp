#include "shared/render/model_geometry.h"

#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <functional>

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

/// A mesh as one node shows it.
struct Showing {
    const BakedMesh& mesh;
    /// From a vertex's space to the batch's.
    std::function<glm::mat4(std::size_t vertex)> transformOf;
    bool isMirrored = false; ///< As it ends up, which turns its triangles inside out.
};

/// `nodes` has the transform of each node.
Showing showingOf(const BakedMesh& mesh, std::size_t node, std::span<const glm::mat4> nodes) {
    const auto transformOf = [&mesh, node, nodes](std::size_t vertex) {
        return mesh.transformOf(vertex, node, nodes);
    };
    return {mesh, transformOf,
            !mesh.vertices.empty() && glm::determinant(glm::mat3(transformOf(0))) < 0};
}

/// As in instance.glsl: cofactors carry normals through any scale, and mirroring flips them.
glm::vec3 carriedNormal(const glm::mat3& basis, glm::vec3 normal) {
    const glm::mat3 cofactor(glm::cross(basis[1], basis[2]), glm::cross(basis[2], basis[0]),
                             glm::cross(basis[0], basis[1]));
    const glm::vec3 turned = cofactor * (glm::dot(basis[0], cofactor[0]) < 0 ? -normal : normal);
    const float length = glm::length(turned);
    return std::isnormal(length) ? turned / length : towardsViewer;
}

void append(Geometry& geometry, const Showing& showing, const BakedMaterial& material, Side side) {
    const BakedMesh& mesh = showing.mesh;
    const auto first = static_cast<std::uint32_t>(geometry.vertices.size());
    for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
        const BakedVertex& vertex = mesh.vertices[index];
        const glm::mat4 transform = showing.transformOf(index);
        geometry.vertices.emplace_back(
            transform * glm::vec4(vertex.position, 1), paintOf(vertex, material),
            carriedNormal(transform, side == Side::Back ? -vertex.normal : vertex.normal),
            vertex.uv);
    }
    const bool reversed = showing.isMirrored != (side == Side::Back);
    for (std::size_t corner = 0; corner < mesh.indices.size(); corner += 3) {
        geometry.indices.push_back(first + mesh.indices[corner]);
        geometry.indices.push_back(first + mesh.indices[corner + (reversed ? 2 : 1)]);
        geometry.indices.push_back(first + mesh.indices[corner + (reversed ? 1 : 2)]);
    }
}

/// Gives the batch that it went into.
ModelBatch& appendMesh(std::vector<ModelBatch>& batches, const BakedModel& model,
                       const Showing& showing) {
    const BakedMaterial& material = model.materials[showing.mesh.material];
    auto batch = std::ranges::find(batches, finishOf(material), &ModelBatch::finish);
    if (batch == batches.end()) {
        batch = batches.insert(batch, {.finish = finishOf(material)});
    }
    // The back goes first, so that a blended front is laid over it.
    if (material.doubleSided) {
        append(batch->geometry, showing, material, Side::Back);
    }
    append(batch->geometry, showing, material, Side::Front);
    return *batch;
}

template <class Visit>
void eachShownMesh(const BakedModel& model, Visit visit) {
    for (std::size_t node = 0; node < model.nodes.size(); ++node) {
        for (const std::uint32_t mesh : model.nodes[node].meshes) {
            visit(model.meshes[mesh], node);
        }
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
    eachShownMesh(model, [&](const BakedMesh& mesh, std::size_t node) {
        appendMesh(batches, model, showingOf(mesh, node, transforms));
    });
    return batches;
}

std::vector<std::vector<ModelBatch>> mergeJoints(const BakedModel& model, const Rig& rig) {
    std::vector<std::vector<ModelBatch>> joints(rig.jointCount());
    std::vector<glm::mat4> transforms(model.nodes.size());
    std::ranges::transform(rig.mounts(), transforms.begin(), &Rig::Mount::transform);
    eachShownMesh(model, [&](const BakedMesh& mesh, std::size_t node) {
        if (!mesh.isSkin()) {
            appendMesh(joints[rig.mounts()[node].joint], model, showingOf(mesh, node, transforms));
        }
    });
    return joints;
}

MergedSkins mergeSkins(const BakedModel& model) {
    MergedSkins skins;
    const std::vector<glm::mat4> transforms = model.restTransforms();
    eachShownMesh(model, [&](const BakedMesh& mesh, std::size_t node) {
        if (!mesh.isSkin()) {
            return;
        }
        Showing showing = showingOf(mesh, node, transforms);
        showing.transformOf = [](std::size_t) { return glm::mat4(1); };
        ModelBatch& batch = appendMesh(skins.batches, model, showing);
        const auto first = static_cast<std::uint16_t>(skins.bones.size());
        skins.bones.insert(skins.bones.end(), mesh.bones.begin(), mesh.bones.end());
        // Once for each side.
        while (batch.bindings.size() < batch.geometry.vertices.size()) {
            for (const BakedBinding& binding : mesh.bindings) {
                batch.bindings.push_back({binding.bones + first, binding.weights});
            }
        }
    });
    return skins;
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

} // namespace gantry
