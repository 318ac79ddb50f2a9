#include "editor/bake/bake_materials.h"

#include "shared/asset/image_file.h"

#include <assimp/GltfMaterial.h>
#include <assimp/scene.h>

#include <algorithm>
#include <optional>
#include <span>

namespace gantry {
namespace {

/// glTF's number for a sampler that keeps pixels square.
constexpr int nearestFilter = 9728;

template <class T>
T property(const aiMaterial& material, const char* key, unsigned type, unsigned index,
           const T& fallback) {
    T value = fallback;
    return material.Get(key, type, index, value) == AI_SUCCESS ? value : fallback;
}

Result<QImage> embeddedImage(const aiTexture& texture, std::string_view name) {
    // With no height, the width counts the bytes of a compressed file.
    if (texture.mHeight == 0) {
        return decodeImage({reinterpret_cast<const char*>(texture.pcData), texture.mWidth}, name);
    }
    return QImage(reinterpret_cast<const uchar*>(texture.pcData), static_cast<int>(texture.mWidth),
                  static_cast<int>(texture.mHeight), QImage::Format_ARGB32);
}

BakedTexture bakeTexture(const QImage& image, bool smooth) {
    const QSize size = image.size().boundedTo({maxTextureSide, maxTextureSide});
    const QImage pixels = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                              .convertToFormat(QImage::Format_RGBA8888);
    return {.width = static_cast<std::uint32_t>(pixels.width()),
            .height = static_cast<std::uint32_t>(pixels.height()),
            .smooth = smooth,
            .pixels = {reinterpret_cast<const char*>(pixels.constBits()),
                       static_cast<std::size_t>(pixels.sizeInBytes())}};
}

/// Adds each texture to a model once, however many materials use it.
class TextureTable {
public:
    TextureTable(const aiScene& scene, ModelFiles& files, std::vector<BakedTexture>& textures)
        : scene_(&scene), files_(&files), textures_(&textures) {}

    /// Nothing if the material has no texture of this type.
    Result<std::optional<std::uint32_t>> indexOf(const aiMaterial& material, aiTextureType type) {
        aiString path;
        if (material.GetTexture(type, 0, &path) != AI_SUCCESS) {
            return std::nullopt;
        }
        const bool smooth =
            property(material, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(type, 0), 0) != nearestFilter;
        const std::pair<std::string, bool> key(path.C_Str(), smooth);
        if (!indices_.contains(key)) {
            const auto image = load(key.first);
            if (!image) {
                return fail(image.error());
            }
            indices_[key] = static_cast<std::uint32_t>(textures_->size());
            textures_->push_back(bakeTexture(*image, smooth));
        }
        return indices_[key];
    }

private:
    Result<QImage> load(const std::string& path) {
        if (const aiTexture* texture = scene_->GetEmbeddedTexture(path.c_str())) {
            const bool named = texture->mFilename.length > 0;
            return embeddedImage(*texture, named ? texture->mFilename.C_Str() : path.c_str());
        }
        return files_->read(path).and_then(
            [&](std::string_view bytes) { return decodeImage(bytes, path); });
    }

    const aiScene* scene_;
    ModelFiles* files_;
    std::vector<BakedTexture>* textures_;
    std::map<std::pair<std::string, bool>, std::uint32_t> indices_;
};

AlphaMode alphaModeOf(const aiMaterial& material) {
    const std::string mode = property(material, AI_MATKEY_GLTF_ALPHAMODE, aiString()).C_Str();
    if (mode == "MASK") {
        return AlphaMode::Mask;
    }
    return mode == "BLEND" ? AlphaMode::Blend : AlphaMode::Opaque;
}

/// Assimp gives glTF's base colour under the diffuse keys too, which every format shares.
BakedMaterial bakeFactors(const aiMaterial& material) {
    const auto base = property(material, AI_MATKEY_COLOR_DIFFUSE, aiColor4D(1));
    const auto emissive = property(material, AI_MATKEY_COLOR_EMISSIVE, aiColor3D(0));
    return {.name = property(material, AI_MATKEY_NAME, aiString()).C_Str(),
            .baseColour = {base.r, base.g, base.b, base.a},
            .emissive = {emissive.r, emissive.g, emissive.b},
            .alphaMode = alphaModeOf(material),
            .alphaCutoff = property(material, AI_MATKEY_GLTF_ALPHACUTOFF, 0.5F),
            .doubleSided = property(material, AI_MATKEY_TWOSIDED, 0) != 0};
}

} // namespace

Result<void> bakeMaterials(const aiScene& scene, ModelFiles& files, BakedModel& model) {
    TextureTable textures(scene, files, model.textures);
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
        const auto base = textures.indexOf(*material, aiTextureType_DIFFUSE);
        const auto emissive = textures.indexOf(*material, aiTextureType_EMISSIVE);
        if (!base || !emissive) {
            return fail(base ? emissive.error() : base.error());
        }
        BakedMaterial& baked = model.materials.emplace_back(bakeFactors(*material));
        baked.baseTexture = *base;
        baked.emissiveTexture = *emissive;
    }
    return {};
}

} // namespace gantry
