#include "shared/asset/asset_store.h"

#include "shared/asset/baked_format.h"
#include "shared/asset/image_file.h"
#include "shared/asset/model_cache.h"

namespace gantry {
namespace {

bool hasBakedFile(const Path& model, const Path& root) {
    std::error_code error;
    return std::filesystem::exists(bakedPath(model), error) && isInside(bakedPath(model), root);
}

/// Reads `file` and decodes it, naming it in any problem.
template <class Decode>
auto decodeFile(const Path& file, Decode decode) {
    auto result = readFile(file).and_then(decode);
    if (!result) {
        result.error().file = file.string();
    }
    return result;
}

Result<BakedModel> loadModel(const AssetPaths& paths, std::string_view reference) {
    const Path& root =
        reference.starts_with(builtinPrefix) ? paths.builtinRoot() : paths.projectRoot();
    if (const auto file = paths.pathOf(reference, AssetKind::Model);
        file && hasBakedFile(*file, root)) {
        return decodeFile(bakedPath(*file), decodeBakedModel);
    }
    return paths.find(reference, AssetKind::Model).and_then([&](const Path& file) {
        return ModelCache().load(file, root);
    });
}

Result<QImage> loadImage(const AssetPaths& paths, std::string_view reference) {
    return paths.find(reference, AssetKind::Image).and_then([&](const Path& file) {
        return decodeFile(file,
                          [&](std::string_view bytes) { return decodeImage(bytes, reference); });
    });
}

} // namespace

AssetStore::AssetStore(AssetPaths paths) : paths_(std::move(paths)) {}

const Result<BakedModel>& AssetStore::model(std::string_view reference) {
    if (const auto known = models_.find(reference); known != models_.end()) {
        return known->second;
    }
    return models_.emplace(reference, loadModel(paths_, reference)).first->second;
}

const Result<QImage>& AssetStore::image(std::string_view reference) {
    if (const auto known = images_.find(reference); known != images_.end()) {
        return known->second;
    }
    return images_.emplace(reference, loadImage(paths_, reference)).first->second;
}

Result<BakedModel> loadModelFile(const Path& file) {
    const Path anywhere = "/";
    return hasBakedFile(file, anywhere) ? decodeFile(bakedPath(file), decodeBakedModel)
                                        : ModelCache().load(file, anywhere);
}

} // namespace gantry
