#include "shared/asset/asset_store.h"

#include "shared/asset/adjusted_model.h"
#include "shared/asset/baked_format.h"
#include "shared/asset/image_file.h"
#include "shared/asset/model_cache.h"
#include "shared/format/sheet_file.h"
#include "shared/format/theme_file.h"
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

Result<BakedModel> loadAdjusted(const Path& file, const Path& root, const std::stop_token& stop) {
    return loadModelSettings(file).and_then([&](const ModelSettings& settings) {
        return ModelCache(modelCacheFolder(), {.stop = stop})
            .load(file, root)
            .map([&](BakedModel model) { return adjusted(std::move(model), settings); });
    });
}

Result<BakedModel> loadModel(const AssetPaths& paths, std::string_view reference,
                             const std::stop_token& stop) {
    const Path& root =
        reference.starts_with(builtinPrefix) ? paths.builtinRoot() : paths.projectRoot();
    if (const auto file = paths.pathOf(reference, AssetKind::Model);
        file && hasBakedFile(*file, root)) {
        return decodeFile(bakedPath(*file), decodeBakedModel);
    }
    return paths.find(reference, AssetKind::Model).and_then([&](const Path& file) {
        return loadAdjusted(file, root, stop);
    });
}

Result<QImage> loadImage(const AssetPaths& paths, std::string_view reference) {
    return paths.find(reference, AssetKind::Image).and_then([&](const Path& file) {
        return decodeFile(file,
                          [&](std::string_view bytes) { return decodeImage(bytes, reference); });
    });
}

/// Warnings are for a check to report.
template <AssetKind Kind, auto Read>
auto loadText(const AssetPaths& paths, std::string_view reference) {
    Problems warnings;
    return paths.find(reference, Kind)
        .and_then(SourceText::read)
        .and_then([&](const SourceText& source) { return Read(source, warnings); });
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

const Result<BakedModel>& AssetStore::model(std::string_view reference,
                                            const std::stop_token& stop) {
    return cached(models_, paths_, reference, [&](const AssetPaths& paths, std::string_view name) {
        return loadModel(paths, name, stop);
    });
}

std::vector<std::string> AssetStore::modelReferences() const {
    std::vector<std::string> references;
    references.reserve(models_.size());
    for (const auto& [reference, model] : models_) {
        references.push_back(reference);
    }
    return references;
}

void AssetStore::provide(std::string reference, BakedModel model) {
    models_.emplace(std::move(reference), std::move(model));
}

const Result<QImage>& AssetStore::image(std::string_view reference) {
    return cached(images_, paths_, reference, loadImage);
}

const Result<Tileset>& AssetStore::tileset(std::string_view reference) {
    return cached(tilesets_, paths_, reference, loadText<AssetKind::Tileset, readTileset>);
}

const Result<SpriteSheet>& AssetStore::sheet(std::string_view reference) {
    return cached(sheets_, paths_, reference, loadText<AssetKind::Sheet, readSheet>);
}

const Result<TileTheme>& AssetStore::theme(std::string_view reference) {
    return cached(themes_, paths_, reference, loadText<AssetKind::Theme, readTheme>);
}

Result<BakedModel> loadModelFile(const Path& file) {
    const Path anywhere = "/";
    return hasBakedFile(file, anywhere) ? decodeFile(bakedPath(file), decodeBakedModel)
                                        : loadAdjusted(file, anywhere, {});
}

} // namespace gantry
