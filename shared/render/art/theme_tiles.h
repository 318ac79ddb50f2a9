#pragma once

#include "shared/asset/asset_store.h"
#include "shared/render/terrain/chunk_cells.h"
#include "shared/render/viewpoint.h"
#include "shared/scene/auto_tiler.h"
#include "shared/scene/draw_list.h"

#include <map>

namespace gantry {

/// Dresses terrain in the tiles of a theme's file, as an art layer. A chunk's tiles are chosen when
/// it is first seen, and again after it or a neighbour was edited.
class ThemeTiles {
public:
    struct Dress {
        Layer layer;
        ArtGrid cells;
    };

    explicit ThemeTiles(AssetStore& assets) : assets_(assets) {}

    /// Only the chunks in view. A theme that cannot be read gives placeholders.
    Dress dress(const TerrainDraw& terrain, const std::string& theme, const Viewpoint& camera);
    /// Forgets the chunks that have gone unseen. Call it once for each picture.
    void finishFrame();

private:
    struct Entry {
        ArtChunkPtr tiles;
        int idleFrames = 0;
    };

    void use(const std::string& theme);

    AssetStore& assets_;
    std::string reference_;
    TileTheme theme_;
    AutoTiler tiler_{theme_};
    std::map<Neighbourhood, Entry> cache_;
};

} // namespace gantry
