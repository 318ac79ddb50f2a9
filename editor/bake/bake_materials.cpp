#include "editor/bake/bake_materials.h"

#include "shared/asset/image_file.h"
#include "shared/asset/tile_image.h"

#include <assimp/GltfMaterial.h>
#include <assimp/scene.h>

#include <algorithm>
#include <optional>
#include <span>
#include <tuple>

namespace gantry {
namespace {

/// glTF's number for a sampler that keeps pixels square.
constexpr int nearestFilter = 9728;

/// Empty if the material has no texture in this slot.
std::string textureName(const aiMaterial& material, aiTextureType slot) {
    aiString path;
    const std::string name = material.GetTexture(slot, 0, &path) == AI_SUCCESS ? path.C_Str() : "";
    // Assimp makes these names up, and no file has them.
    return name.starts_with("$texture") || name.starts_with("Procedural,") ? "" : name;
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

/// Cut-outs have hard edges, with few pixels in between, and glass has many. Alpha that hides
/// everything is a channel that was never meant to be used.
AlphaMode alphaModeOf(const BakedTexture& texture) {
    constexpr unsigned char nearlyClear = 16;
    constexpr unsigned char nearlySolid = 240;
    std::size_t clear = 0;
    std::size_t partial = 0;
    for (std::size_t at = 3; at < texture.pixels.size(); at += 4) {
        const auto alpha = static_cast<unsigned char>(texture.pixels[at]);
        clear += alpha < nearlyClear ? 1 : 0;
        partial += alpha >= nearlyClear && alpha < nearlySolid ? 1 : 0;
    }
    const std::size_t all = texture.pixels.size() / 4;
    if (partial > all / 4) {
        return AlphaMode::Blend;
    }
    return clear > 0 && clear < all ? AlphaMode::Mask : AlphaMode::Opaque;
}

/// An opacity map is its own alpha, or without any, its brightness.
QImage withOpacity(QImage colours, const QImage& map) {
    const QSize size = colours.size().expandedTo(map.size());
    const bool hasAlpha = alphaModeOf(bakeTexture(map, true)) != AlphaMode::Opaque;
    colours = colours.scaled(size).convertToFormat(QImage::Format_RGB32);
    colours.setAlphaChannel(map.scaled(size).convertToFormat(hasAlpha ? QImage::Format_Alpha8
                                                                      : QImage::Format_Grayscale8));
    return colours;
}

/// Adds each texture to a model once, however many materials use it.
class TextureTable {
public:
    TextureTable(const aiScene& scene, ModelFiles& files, BakedModel& model)
        : scene_(&scene), files_(&files), model_(&model) {}

    std::optional<std::uint32_t> base(const aiMaterial& material) {
        const aiTextureType slot = baseSlotOf(material);
        const std::string name = textureName(material, slot);
        const std::string opacity = textureName(material, aiTextureType_OPACITY);
        return indexOf({name, opacity == name ? "" : opacity, isSmooth(material, slot)});
    }

    /// One that is missing gives nothing, since a glowing placeholder would hide the model.
    std::optional<std::uint32_t> glow(const aiMaterial& material, aiTextureType slot) {
        const std::string name = textureName(material, slot);
        return load(name).isNull() ? std::nullopt : indexOf({name, "", isSmooth(material, slot)});
    }

private:
    /// The names of its colours and of its opacity map, and whether it is smooth.
    using Recipe = std::tuple<std::string, std::string, bool>;

    static bool isSmooth(const aiMaterial& material, aiTextureType slot) {
        return property(material, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(slot, 0), 0) != nearestFilter;
    }

    std::optional<std::uint32_t> indexOf(const Recipe& recipe) {
        if (const auto known = indices_.find(recipe); known != indices_.end()) {
            return known->second;
        }
        const auto& [name, opacity, smooth] = recipe;
        QImage image = load(name);
        const QImage map = load(opacity);
        if (name.empty() && map.isNull()) {
            return std::nullopt;
        }
        const bool isMissing = !name.empty() && image.isNull();
        if (image.isNull()) {
            image = missingTileImage();
        }
        if (name.empty()) {
            image.fill(Qt::white);
        }
        model_->textures.push_back(
            bakeTexture(map.isNull() ? image : withOpacity(image, map), smooth && !isMissing));
        return indices_[recipe] = static_cast<std::uint32_t>(model_->textures.size() - 1);
    }

    /// Null if there is no name, or no such image.
    QImage load(const std::string& name) {
        const Result<QImage> image = name.empty() ? QImage() : decode(name);
        if (!image && std::ranges::count(model_->missing, image.error().message) == 0) {
            model_->missing.push_back(image.error().message);
        }
        return image.value_or(QImage());
    }

    Result<QImage> decode(const std::string& name) {
        if (const aiTexture* texture = scene_->GetEmbeddedTexture(name.c_str())) {
            const bool named = texture->mFilename.length > 0;
            return embeddedImage(*texture, named ? texture->mFilename.C_Str() : name.c_str());
        }
        return files_->readImage(name);
    }

    const aiScene* scene_;
    ModelFiles* files_;
    BakedModel* model_;
    std::map<Recipe, std::uint32_t> indices_;
};

AlphaMode statedAlphaMode(const aiMaterial& material) {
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
            .alphaMode = statedAlphaMode(material),
            .alphaCutoff = property(material, AI_MATKEY_GLTF_ALPHACUTOFF, 0.5F),
            .doubleSided = property(material, AI_MATKEY_TWOSIDED, 0) != 0};
}

/// Outside glTF a texture takes the place of a colour, and alpha counts wherever it is found.
void followCustom(const aiMaterial& material, const BakedModel& model, BakedMaterial& baked) {
    if (!textureName(material, baseSlotOf(material)).empty()) {
        baked.baseColour = glm::vec4(1);
    }
    if (baked.emissiveTexture && baked.emissive == glm::vec3(0)) {
        baked.emissive = glm::vec3(1);
    }
    if (baked.baseTexture) {
        baked.alphaMode = alphaModeOf(model.textures[*baked.baseTexture]);
    }
    // Exporters disagree on which way round opacity goes, and nobody models what cannot be seen.
    const float opacity = property(material, AI_MATKEY_OPACITY, 1.0F);
    baked.baseColour.a = opacity > 0 && opacity < 1 ? opacity : 1;
    if (baked.baseColour.a < 1) {
        baked.alphaMode = AlphaMode::Blend;
    }
}

} // namespace

void bakeMaterials(const aiScene& scene, Dialect dialect, ModelFiles& files, BakedModel& model) {
    TextureTable textures(scene, files, model);
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
        const aiTextureType glowSlot = material->GetTextureCount(aiTextureType_EMISSIVE) > 0
                                           ? aiTextureType_EMISSIVE
                                           : aiTextureType_EMISSION_COLOR;
        BakedMaterial baked = bakeFactors(*material);
        baked.baseTexture = textures.base(*material);
        baked.emissiveTexture = textures.glow(*material, glowSlot);
        if (!baked.emissiveTexture && material->GetTextureCount(glowSlot) > 0) {
            baked.emissive = glm::vec3(0);
        }
        if (dialect == Dialect::Other) {
            followCustom(*material, model, baked);
        }
        model.materials.push_back(std::move(baked));
    }
}

} // namespace gantry
