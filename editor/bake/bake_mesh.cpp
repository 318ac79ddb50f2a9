#include "editor/bake/bake_mesh.h"

#include <assimp/scene.h>
#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace gantry {
namespace {

/// How a mesh's texture coordinates lead into its material's base texture.
struct Mapping {
    unsigned set = 0;
    aiUVTransform transform;

    /// Assimp measures up from the bottom, whatever the file does.
    glm::vec2 apply(const aiVector3D& place) const {
        const glm::vec2 uv(place.x * transform.mScaling.x + transform.mTranslation.x,
                           1 - (place.y * transform.mScaling.y + transform.mTranslation.y));
        return std::isfinite(uv.x + uv.y) ? uv : glm::vec2(0);
    }
};

Mapping mappingOf(const aiMesh& mesh, const aiMaterial& material) {
    const aiTextureType slot = baseSlotOf(material);
    const auto set = static_cast<unsigned>(property(material, AI_MATKEY_UVWSRC(slot, 0), 0));
    return {mesh.HasTextureCoords(set) ? set : 0,
            property(material, AI_MATKEY_UVTRANSFORM(slot, 0), aiUVTransform())};
}

/// What glTF asks for where a mesh has no normals. Each triangle needs vertices of its own.
void shadeFlat(BakedMesh& mesh) {
    std::vector<BakedVertex> corners;
    std::vector<BakedBinding> bindings;
    corners.reserve(mesh.indices.size());
    for (std::uint32_t& index : mesh.indices) {
        corners.push_back(mesh.vertices[index]);
        if (mesh.isSkin()) {
            bindings.push_back(mesh.bindings[index]);
        }
        index = static_cast<std::uint32_t>(corners.size() - 1);
    }
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        const std::span triangle = std::span(corners).subspan(first, 3);
        const glm::vec3 normal = glm::cross(triangle[1].position - triangle[0].position,
                                            triangle[2].position - triangle[0].position);
        if (const float length = glm::length(normal); std::isnormal(length)) {
            triangle[0].normal = triangle[1].normal = triangle[2].normal = normal / length;
        }
    }
    mesh.vertices = std::move(corners);
    mesh.bindings = std::move(bindings);
}

/// Assimp reads colours that have no alpha as wholly clear.
void restoreAlpha(BakedMesh& mesh) {
    const auto clear = [](const BakedVertex& vertex) { return vertex.colour.a == 0; };
    if (std::ranges::all_of(mesh.vertices, clear)) {
        for (BakedVertex& vertex : mesh.vertices) {
            vertex.colour.a = 1;
        }
    }
}

BakedVertex bakeVertex(const aiMesh& mesh, std::size_t index, const Mapping& mapping,
                       Dialect dialect) {
    BakedVertex vertex{.position = toVector(mesh.mVertices[index])};
    // Exporters give a triangle with no area a normal that is not a number.
    if (mesh.HasNormals() && std::isfinite(mesh.mNormals[index].SquareLength())) {
        vertex.normal = toVector(mesh.mNormals[index]);
    }
    if (mesh.HasTextureCoords(mapping.set)) {
        vertex.uv = mapping.apply(mesh.mTextureCoords[mapping.set][index]);
    }
    if (mesh.HasVertexColors(0)) {
        const aiColor4D& colour = mesh.mColors[0][index];
        const glm::vec4 stored(colour.r, colour.g, colour.b, colour.a);
        if (std::isfinite(glm::dot(stored, stored))) {
            vertex.colour = dialect == Dialect::Gltf
                                ? stored
                                : glm::convertSRGBToLinear(glm::clamp(stored, 0.0F, 1.0F));
        }
    }
    return vertex;
}

bool hasNormals(const aiMesh& mesh) {
    const auto isSet = [](const aiVector3D& normal) { return normal.SquareLength() > 0; };
    return mesh.HasNormals() &&
           std::ranges::any_of(std::span(mesh.mNormals, mesh.mNumVertices), isSet);
}

/// A bone often shares its name with the part that hangs from it, and is the one with no mesh.
std::optional<std::uint32_t> nodeOfBone(std::span<const BakedNode> nodes, std::string_view name) {
    std::optional<std::uint32_t> found;
    for (std::uint32_t index = 0; index < nodes.size(); ++index) {
        if (nodes[index].name == name &&
            (!found || (nodes[index].meshes.empty() && !nodes[*found].meshes.empty()))) {
            found = index;
        }
    }
    return found;
}

/// Takes the place of the weakest of the four, if it is stronger.
void bind(BakedBinding& binding, std::size_t bone, float weight) {
    glm::length_t weakest = 0;
    for (glm::length_t slot = 1; slot < 4; ++slot) {
        weakest = binding.weights[slot] < binding.weights[weakest] ? slot : weakest;
    }
    if (std::isnormal(weight) && weight > binding.weights[weakest]) {
        binding.bones[weakest] = static_cast<std::uint16_t>(bone);
        binding.weights[weakest] = weight;
    }
}

/// Bone 0 is `owner`, the node that shows the mesh, for vertices that no bone pulls.
void bakeSkin(const aiMesh& mesh, std::span<const BakedNode> nodes, std::uint32_t owner,
              BakedMesh& baked) {
    baked.bones = {{owner}};
    baked.bindings.assign(baked.vertices.size(), {.weights = glm::vec4(0)});
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const auto node = nodeOfBone(nodes, bone->mName.C_Str());
        if (!node || baked.bones.size() > std::numeric_limits<std::uint16_t>::max()) {
            continue;
        }
        for (const aiVertexWeight& pull : std::span(bone->mWeights, bone->mNumWeights)) {
            if (pull.mVertexId < baked.bindings.size()) {
                bind(baked.bindings[pull.mVertexId], baked.bones.size(), pull.mWeight);
            }
        }
        baked.bones.push_back({*node, toMatrix(bone->mOffsetMatrix)});
    }
    for (BakedBinding& binding : baked.bindings) {
        const float total = glm::dot(binding.weights, glm::vec4(1));
        binding.weights = total > 0 ? binding.weights / total : BakedBinding{}.weights;
    }
}

} // namespace

BakedMesh bakeMesh(const aiScene& scene, std::uint32_t index, std::span<const BakedNode> nodes,
                   Dialect dialect) {
    const aiMesh& mesh = *scene.mMeshes[index];
    BakedMesh baked{.material = mesh.mMaterialIndex};
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (const std::span corners(face.mIndices, face.mNumIndices);
            corners.size() == 3 && std::ranges::max(corners) < mesh.mNumVertices) {
            baked.indices.insert(baked.indices.end(), corners.begin(), corners.end());
        }
    }
    // Points and lines are not drawn, so they must not count towards the bounds either.
    if (baked.indices.empty()) {
        return baked;
    }
    const Mapping mapping = mappingOf(mesh, *scene.mMaterials[mesh.mMaterialIndex]);
    baked.vertices.reserve(mesh.mNumVertices);
    for (std::size_t vertex = 0; vertex < mesh.mNumVertices; ++vertex) {
        baked.vertices.push_back(bakeVertex(mesh, vertex, mapping, dialect));
    }
    if (mesh.HasBones()) {
        const auto owner = std::ranges::find_if(nodes, [&](const BakedNode& node) {
            return std::ranges::count(node.meshes, index) > 0;
        });
        bakeSkin(mesh, nodes,
                 owner == nodes.end() ? 0 : static_cast<std::uint32_t>(owner - nodes.begin()),
                 baked);
    }
    restoreAlpha(baked);
    if (!hasNormals(mesh)) {
        shadeFlat(baked);
    }
    return baked;
}

} // namespace gantry
