#pragma once

#include "editor/import/map/source_map.h"

namespace gantry::tiled {

constexpr std::size_t maxSheets = 32;

/// Gantry draws rows from the top and cells from the left. This splits `layer` into as few layers
/// as make its overlapping tiles look as they do in Tiled's `order`, such as `left-up`. Gives none
/// if that takes more than `maxSheets`.
std::vector<MapLayer> splitForOrder(const SourceMap& map, const MapLayer& layer,
                                    std::string_view order);

} // namespace gantry::tiled
