#pragma once

#include "shared/document/document.h"

#include <optional>

namespace gantry {

template <class T>
struct Change {
    T before;
    T after;
};

struct ChunkPlace {
    LayerId layer;
    GridPoint place;

    auto operator<=>(const ChunkPlace&) const = default;
};

enum class Towards : std::uint8_t { Before, After };

/// The records of one Document that changed, as they were and as they became. It is both an undo
/// step and the notice that views get.
struct Patch {
    std::optional<Change<Record>> settings;
    std::optional<Change<std::vector<Layer>>> layers;
    std::map<ChunkPlace, Change<ChunkPtr>> chunks;
    std::map<ChunkPlace, Change<ArtChunkPtr>> artChunks;
    std::map<EntityId, Change<std::optional<EntityRecord>>> entities;

    bool empty() const {
        return !settings && !layers && chunks.empty() && artChunks.empty() && entities.empty();
    }

    /// Reads each record's `after` from `document`, and drops those that ended as they began.
    void complete(const Document& document);
    /// Takes on the records of a later patch that this one has not touched yet, as they were before
    /// it. What they became is left for complete().
    void absorb(const Patch& later);
    void apply(Document& document, Towards side) const;
};

} // namespace gantry
