#include "shared/document/document.h"

#include <algorithm>

namespace gantry {

const EntityRecord* Document::findEntity(const EntityId& id) const {
    const auto found = entities.find(id);
    return found == entities.end() ? nullptr : &found->second;
}

const Layer* Document::findLayer(const LayerId& id) const {
    const auto found = std::ranges::find(layers, id, &Layer::id);
    return found == layers.end() ? nullptr : &*found;
}

const Terrain& Document::cellsOf(const LayerId& id) const {
    static const Terrain empty;
    const auto found = terrain.find(id);
    return found == terrain.end() ? empty : found->second;
}

const ArtGrid& Document::tilesOf(const LayerId& id) const {
    static const ArtGrid empty;
    const auto found = art.find(id);
    return found == art.end() ? empty : found->second;
}

} // namespace gantry
