#include "editor/bake/bake_model.h"

#include "editor/bake/bake_clips.h"
#include "editor/bake/bake_materials.h"
#include "editor/bake/model_files.h"
#include "shared/asset/baked_format.h"

#include <QString>

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

namespace gantry {
namespace {

/// Assimp turns glTF's texture coordinates upside down, and FlipUVs turns them back.
constexpr unsigned importSteps = aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                 aiProcess_SortByPType | aiProcess_FlipUVs;

glm::vec3 toVector(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

/// The set of texture coordinates that the material's base texture uses.
unsigned uvSetOf(const aiMaterial& material) {
    unsigned set = 0;
    aiString path;
    material.GetTexture(aiTextureType_DIFFUSE, 0, &path, nullptr, &set);
    return set;
}

/// What glTF asks for where a mesh has no normals. Each triangle needs vertices of its own.
void shadeFlat(BakedMesh& mesh) {
    std::vector<BakedVertex> corners;
    corners.reserve(mesh.indices.size());
    for (std::uint32_t& index : mesh.indices) {
        corners.push_back(mesh.vertices[index]);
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

BakedMesh bakeMesh(const aiMesh& mesh, unsigned uvSet) {
    BakedMesh baked{.material = mesh.mMaterialIndex};
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (const std::span corners(face.mIndices, face.mNumIndices); corners.size() == 3) {
            baked.indices.insert(baked.indices.end(), corners.begin(), corners.end());
        }
    }
    // Points and lines are not drawn, so they must not count towards the bounds either.
    baked.vertices.resize(baked.indices.empty() ? 0 : mesh.mNumVertices);
    for (std::size_t index = 0; index < baked.vertices.size(); ++index) {
        BakedVertex& vertex = baked.vertices[index];
        vertex.position = toVector(mesh.mVertices[index]);
        // Exporters give a triangle with no area a normal that is not a number.
        if (mesh.HasNormals() && std::isfinite(mesh.mNormals[index].SquareLength())) {
            vertex.normal = toVector(mesh.mNormals[index]);
        }
        if (mesh.HasTextureCoords(uvSet)) {
            vertex.uv = toVector(mesh.mTextureCoords[uvSet][index]);
        }
        if (mesh.HasVertexColors(0)) {
            const aiColor4D& colour = mesh.mColors[0][index];
            vertex.colour = {colour.r, colour.g, colour.b, colour.a};
        }
    }
    restoreAlpha(baked);
    if (!mesh.HasNormals()) {
        shadeFlat(baked);
    }
    return baked;
}

/// Breadth first, which puts parents before their children without recursion.
std::vector<BakedNode> bakeNodes(const aiNode& root) {
    std::vector<const aiNode*> queue{&root};
    std::vector<BakedNode> nodes(1);
    for (std::uint32_t index = 0; index < queue.size(); ++index) {
        const aiNode& node = *queue[index];
        const std::span meshes(node.mMeshes, node.mNumMeshes);
        nodes[index].name = node.mName.C_Str();
        nodes[index].transform = glm::transpose(glm::make_mat4(node.mTransformation[0]));
        nodes[index].meshes.assign(meshes.begin(), meshes.end());
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            queue.push_back(child);
            nodes.push_back({.parent = index});
        }
    }
    return nodes;
}

std::optional<Bounds> boundsOf(const BakedModel& model) {
    std::optional<Bounds> bounds;
    const std::vector<glm::mat4> transforms = model.restTransforms();
    for (std::size_t node = 0; node < model.nodes.size(); ++node) {
        for (const std::uint32_t mesh : model.nodes[node].meshes) {
            for (const BakedVertex& vertex : model.meshes[mesh].vertices) {
                const glm::vec3 point = transforms[node] * glm::vec4(vertex.position, 1);
                bounds = bounds.value_or(Bounds{point, point}).united({point, point});
            }
        }
    }
    return bounds;
}

Result<BakedModel> bakeScene(const aiScene& scene, ModelFiles& files) {
    BakedModel model{.nodes = bakeNodes(*scene.mRootNode)};
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        model.meshes.push_back(bakeMesh(*mesh, uvSetOf(*scene.mMaterials[mesh->mMaterialIndex])));
    }
    model.clips = bakeClips(scene, model.nodes);
    const auto checked =
        bakeMaterials(scene, files, model).and_then([&] { return checkModel(model); });
    if (!checked) {
        return fail(checked.error());
    }
    const auto bounds = boundsOf(model);
    if (!bounds) {
        return fail({.message = "The model has no triangles.",
                     .remedy = "Export it again with its meshes included."});
    }
    model.bounds = *bounds;
    model.sources = files.sources();
    return model;
}

Problem importProblem(const Assimp::Importer& importer) {
    QString detail = QString::fromUtf8(importer.GetErrorString()).simplified();
    if (detail.endsWith('.')) {
        detail.chop(1);
    }
    // Assimp says this of any file that no reader recognises, and of broken JSON.
    if (detail.isEmpty() || detail.startsWith("No suitable reader")) {
        return {.message = "The model is damaged, or in an unknown format.",
                .remedy = "Export it again as glTF 2.0."};
    }
    return {.message = fmt::format("The model cannot be read ({}).", detail.toStdString()),
            .remedy = "Export it again as glTF 2.0."};
}

} // namespace

Result<BakedModel> bakeModel(const Path& file, const Path& root) {
    ModelFiles files(std::filesystem::absolute(file).lexically_normal(), root);
    if (const auto bytes = files.read(files.model().string()); !bytes) {
        return fail(bytes.error());
    }
    Assimp::Importer importer;
    auto owned = std::make_unique<ConfinedFileSystem>(files);
    const ConfinedFileSystem& fileSystem = *owned;
    importer.SetIOHandler(owned.release());
    const aiScene* scene = importer.ReadFile(files.model().string(), importSteps);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        return fail(fileSystem.refusal().value_or(importProblem(importer)));
    }
    return bakeScene(*scene, files);
}

} // namespace gantry
