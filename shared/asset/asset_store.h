#pragma once

#include "shared/asset/baked_model.h"
#include "shared/document/sprite_sheet.h"
#include "shared/document/tile_theme.h"
#include "shared/document/tileset.h"
#include "shared/project/asset_paths.h"

#include <QImage>

#include <map>
#include <stop_token>
#include <string>
#include <string_view>

namespace gantry {

/// A project's models, images and tilesets. Each is loaded when first asked for, and the result,
/// good or bad, stays at the same address for as long as the store lives. Needs no display.
class AssetStore {
public:
    explicit AssetStore(AssetPaths paths);

    const AssetPaths& paths() const { return paths_; }

    /// Prefers a baked file beside the model (see bakedPath), and then the model need not exist.
    /// Otherwise it is as its import settings make it. `stop` ends a baking early, as a failure.
    const Result<BakedModel>& model(std::string_view reference, const std::stop_token& stop = {});
    /// Those that have been asked for so far.
    std::vector<std::string> modelReferences() const;
    /// Makes `reference`, which has not been asked for yet, stand for `model`.
    void provide(std::string reference, BakedModel model);
    const Result<QImage>& image(std::string_view reference);
    /// Its images are loaded apart, and may be missing. See tile_image.h.
    const Result<Tileset>& tileset(std::string_view reference);
    const Result<SpriteSheet>& sheet(std::string_view reference);
    const Result<TileTheme>& theme(std::string_view reference);

private:
    AssetPaths paths_;
    std::map<std::string, Result<BakedModel>, std::less<>> models_;
    std::map<std::string, Result<QImage>, std::less<>> images_;
    std::map<std::string, Result<Tileset>, std::less<>> tilesets_;
    std::map<std::string, Result<SpriteSheet>, std::less<>> sheets_;
    std::map<std::string, Result<TileTheme>, std::less<>> themes_;
};

/// Loads a model that the user named directly. It belongs to no project, so the files that it
/// refers to may be anywhere.
Result<BakedModel> loadModelFile(const Path& file);

} // namespace gantry
