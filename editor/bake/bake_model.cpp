#include "editor/bake/bake_model.h"

#include "editor/bake/bake_clips.h"
#include "editor/bake/bake_materials.h"
#include "editor/bake/bake_mesh.h"
#include "editor/bake/model_files.h"
#include "shared/asset/baked_format.h"

#include <QString>

#include <assimp/Importer.hpp>
#include <assimp/commonMetaData.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <span>

namespace gantry {
namespace {

constexpr unsigned importSteps = aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                 aiProcess_SortByPType | aiProcess_GenUVCoords;

template <class T>
T noteOf(const aiScene& scene, const char* key, T fallback) {
    if (scene.mMetaData != nullptr) {
        scene.mMetaData->Get(key, fallback);
    }
    return fallback;
}

/// Whether the name of the reader that Assimp chose holds `word`.
bool wasReadBy(const aiScene& scene, std::string_view word) {
    const aiString reader = noteOf(scene, AI_METADATA_SOURCE_FORMAT, aiString());
    return std::string_view(reader.C_Str()).find(word) != std::string_view::npos;
}

/// An FBX file names its own axes, and says how many centimetres a unit is.
glm::mat3 fbxCorrection(const aiScene& scene) {
    const auto axis = [&](const std::string& key, int usual) {
        const int sign = noteOf(scene, (key + "Sign").c_str(), 1);
        return glm::mat3(sign < 0 ? -1 : 1)[std::clamp(noteOf(scene, key.c_str(), usual), 0, 2)];
    };
    const glm::vec3 up = axis("UpAxis", 1);
    const glm::vec3 front = axis("FrontAxis", 2);
    const glm::mat3 turn = glm::dot(up, front) == 0
                               ? glm::transpose(glm::mat3(glm::cross(up, front), up, front))
                               : glm::mat3(1);
    const auto centimetres = static_cast<float>(
        noteOf(scene, "UnitScaleFactor", double{noteOf(scene, "UnitScaleFactor", 1.0F)}));
    return turn * (centimetres > 0 ? centimetres : 1) / 100.0F;
}

/// To metres, with y up. For the other formats that state either, Assimp has done this.
glm::mat3 correctionOf(const aiScene& scene) {
    if (wasReadBy(scene, "FBX")) {
        return fbxCorrection(scene);
    }
    const glm::mat3 fromZUp({1, 0, 0}, {0, 0, -1}, {0, 1, 0});
    return wasReadBy(scene, "Blender") ? fromZUp : glm::mat3(1);
}

/// Breadth first, which puts parents before their children without recursion.
std::vector<BakedNode> bakeNodes(const aiNode& root) {
    std::vector<const aiNode*> queue{&root};
    std::vector<BakedNode> nodes(1);
    for (std::uint32_t index = 0; index < queue.size(); ++index) {
        const aiNode& node = *queue[index];
        const std::span meshes(node.mMeshes, node.mNumMeshes);
        nodes[index].name = node.mName.C_Str();
        nodes[index].transform = toMatrix(node.mTransformation);
        nodes[index].meshes.assign(meshes.begin(), meshes.end());
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            queue.push_back(child);
            nodes.push_back({.parent = index});
        }
    }
    return nodes;
}

std::vector<std::string> whatIsLeftOut(const aiScene& scene) {
    const std::span meshes(scene.mMeshes, scene.mNumMeshes);
    const auto isThin = [](const aiMesh* mesh) {
        return (mesh->mPrimitiveTypes & (aiPrimitiveType_POINT | aiPrimitiveType_LINE)) != 0;
    };
    const auto morphs = [](const aiMesh* mesh) { return mesh->mNumAnimMeshes > 0; };
    const auto hasFineMaps = [](const aiMaterial* material) {
        return std::ranges::any_of(
            std::array{aiTextureType_NORMALS, aiTextureType_HEIGHT, aiTextureType_SPECULAR,
                       aiTextureType_METALNESS, aiTextureType_DIFFUSE_ROUGHNESS},
            [&](aiTextureType slot) { return material->GetTextureCount(slot) > 0; });
    };
    std::vector<std::string> parts;
    const auto note = [&](bool isThere, const char* what) {
        if (isThere) {
            parts.emplace_back(what);
        }
    };
    note(std::ranges::any_of(meshes, isThin), "points and lines");
    note(std::ranges::any_of(meshes, morphs), "morph targets");
    note(std::ranges::any_of(std::span(scene.mMaterials, scene.mNumMaterials), hasFineMaps),
         "maps of bumps and shine");
    note(scene.HasLights(), "lights");
    note(scene.HasCameras(), "cameras");
    return parts;
}

Problem noTriangles() {
    return {.message = "The model has no triangles.",
            .remedy = "Export it again with its meshes included."};
}

Result<BakedModel> bakeScene(const aiScene& scene, ModelFiles& files) {
    const Dialect dialect = wasReadBy(scene, "glTF") ? Dialect::Gltf : Dialect::Other;
    BakedModel model{.nodes = bakeNodes(*scene.mRootNode),
                     .leftOut = whatIsLeftOut(scene),
                     .placement = correctionOf(scene)};
    for (std::uint32_t mesh = 0; mesh < scene.mNumMeshes; ++mesh) {
        model.meshes.push_back(bakeMesh(scene, mesh, model.nodes, dialect));
    }
    model.clips = bakeClips(scene, model.nodes);
    bakeMaterials(scene, dialect, files, model);
    if (const auto checked = checkModel(model); !checked) {
        return fail(checked.error());
    }
    const auto bounds = model.measure();
    if (!bounds) {
        return fail(noTriangles());
    }
    model.bounds = *bounds;
    model.sources = files.sources();
    return model;
}

/// Assimp carries on in grey when an OBJ file's materials are not there.
bool lacksItsMaterials(const aiScene& scene, const BakedModel& model) {
    return wasReadBy(scene, "Wavefront") && model.sources.empty();
}

bool complainsOf(const Assimp::Importer& importer, std::initializer_list<std::string_view> topics) {
    const std::string_view error = importer.GetErrorString();
    return error.starts_with("Validation failed") &&
           std::ranges::any_of(topics, [&](std::string_view topic) {
               return error.find(topic) != std::string_view::npos;
           });
}

Problem importProblem(const Assimp::Importer& importer) {
    if (complainsOf(importer, {"mNumMeshes is 0", "contains no faces"})) {
        return noTriangles();
    }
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
    // Assimp's helper nodes for FBX pivots apply some rotations twice in clips.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    auto owned = std::make_unique<ConfinedFileSystem>(files);
    const ConfinedFileSystem& fileSystem = *owned;
    importer.SetIOHandler(owned.release());
    const aiScene* scene = importer.ReadFile(files.model().string(), importSteps);
    // Faults in what is not read, or in what checkModel() judges for itself, are no obstacle.
    if (scene == nullptr && complainsOf(importer, {"mLights", "mCameras", "Keys["})) {
        scene = importer.ReadFile(files.model().string(),
                                  importSteps & ~unsigned{aiProcess_ValidateDataStructure});
    }
    if (scene == nullptr || scene->mRootNode == nullptr) {
        return fail(fileSystem.refusal().value_or(importProblem(importer)));
    }
    auto model = bakeScene(*scene, files);
    if (model && fileSystem.refusal() && lacksItsMaterials(*scene, *model)) {
        model->missing.push_back(fileSystem.refusal()->message);
    }
    return model;
}

} // namespace gantry
