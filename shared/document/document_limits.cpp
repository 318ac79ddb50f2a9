#include "shared/document/document_limits.h"

#include "shared/document/art_limits.h"

#include <fmt/format.h>

namespace gantry {

Problem tooManyEntities() {
    return {.message =
                fmt::format("There are more entities than the limit of {}.", maxLevelEntities),
            .remedy = "Split the level."};
}

Problem tooManyLayers() {
    return {.message = fmt::format("There are more layers than the limit of {}.", maxLayers),
            .remedy = "Put what they hold on fewer layers."};
}

Problem tooMuchTerrain() {
    return {.message = fmt::format("The terrain passes the limit of {} squares of {} by {} cells.",
                                   maxTerrainChunks, Chunk::side, Chunk::side),
            .remedy = "Split the level."};
}

Problem tooMuchArt() {
    return {.message = fmt::format("The art layers pass the limit of {} squares of {} by {} cells, "
                                   "where a square counts once for each tile of its tallest stack.",
                                   maxArtPlanes, Chunk::side, Chunk::side),
            .remedy = "Split the level, or use lower stacks."};
}

Result<void> checkLimits(const Document& document) {
    if (document.entities.size() > maxLevelEntities) {
        return fail(tooManyEntities());
    }
    if (document.layers.size() > maxLayers) {
        return fail(tooManyLayers());
    }
    std::size_t chunks = 0;
    std::size_t planes = 0;
    for (const Layer& layer : document.layers) {
        chunks += document.cellsOf(layer.id).chunks().size();
        for (const auto& [place, chunk] : document.tilesOf(layer.id).chunks()) {
            planes += chunk->planes.size();
        }
    }
    if (chunks > maxTerrainChunks) {
        return fail(tooMuchTerrain());
    }
    return planes > maxArtPlanes ? fail(tooMuchArt()) : Result<void>();
}

} // namespace gantry
