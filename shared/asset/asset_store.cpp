#include "shared/asset/asset_store.h"

#include "shared/asset/baked_format.h"
#include "shared/asset/image_file.h"
#include "shared/asset/model_cache.h"
#include "shared/format/tileset_file.h"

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

Result<Tileset> loadTileset(const AssetPaths& paths, std::string_view reference) {
    Problems warnings;
    return paths.find(reference, AssetKind::Tileset)
        .and_then(SourceText::read)
        .and_then([&](const SourceText& source) { return readTileset(source, warnings); });
}

/// The entry for `reference`, which is loaded if there is none yet.
template <class Cache, class Load>
const auto& cached(Cache& cache, const AssetPaths& paths, std::string_view reference, Load load) {
    const auto known = cache.find(reference);
    return (known != cache.end() ? known : cache.emplace(reference, load(paths, reference)).first)
        ->second;
}

} // namespace

AssetStore::AssetStore(AssetPaths paths) : paths_(std::move(paths)) {}

const Result<BakedModel>& AssetStore::model(std::string_view reference) {
    return cached(models_, paths_, reference, loadModel);
}

const Result<QImage>& AssetStore::image(std::string_view reference) {
    return cached(images_, paths_, reference, loadImage);
}

const Result<Tileset>& AssetStore::tileset(std::string_view reference) {
    return cached(tilesets_, paths_, reference, loadTileset);
}

Result<BakedModel> loadModelFile(const Path& file) {
    const Path anywhere = "/";
    return hasBakedFile(file, anywhere) ? decodeFile(bakedPath(file), decodeBakedModel)
                                        : ModelCache().load(file, anywhere);
}

} // namespace gantry
