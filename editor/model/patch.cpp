#include "editor/model/patch.h"

#include <functional>

namespace gantry {
namespace {

template <class T>
void completeOne(std::optional<Change<T>>& change, const T& now) {
    if (change && change->before == now) {
        change.reset();
    } else if (change) {
        change->after = now;
    }
}

template <class Chunks, class Read>
void completeChunks(Chunks& chunks, Read read) {
    for (auto& [where, change] : chunks) {
        change.after = read(where.layer).chunk(where.place);
    }
    std::erase_if(chunks, [](const auto& entry) {
        const auto& [before, after] = entry.second;
        return before == after || (before && after && *before == *after);
    });
}

} // namespace

void Patch::complete(const Document& document) {
    completeOne(settings, document.settings);
    completeOne(layers, document.layers);
    completeChunks(chunks, std::bind_front(&Document::cellsOf, &document));
    completeChunks(artChunks, std::bind_front(&Document::tilesOf, &document));
    for (auto& [id, change] : entities) {
        const EntityRecord* record = document.findEntity(id);
        change.after = record ? std::optional(*record) : std::nullopt;
    }
    std::erase_if(entities,
                  [](const auto& entry) { return entry.second.before == entry.second.after; });
}

void Patch::absorb(const Patch& later) {
    if (!settings) {
        settings = later.settings;
    }
    if (!layers) {
        layers = later.layers;
    }
    chunks.insert(later.chunks.begin(), later.chunks.end());
    artChunks.insert(later.artChunks.begin(), later.artChunks.end());
    for (const auto& [id, change] : later.entities) {
        if (const auto [entry, isNew] = entities.try_emplace(id); isNew) {
            entry->second.before = change.before;
        }
    }
}

void Patch::apply(Document& document, Towards side) const {
    const auto pick = [side](const auto& change) -> const auto& {
        return side == Towards::Before ? change.before : change.after;
    };
    if (settings) {
        document.settings = pick(*settings);
    }
    if (layers) {
        document.layers = pick(*layers);
    }
    for (const auto& [where, change] : chunks) {
        document.terrain[where.layer].setChunk(where.place, pick(change));
    }
    for (const auto& [where, change] : artChunks) {
        document.art[where.layer].setChunk(where.place, pick(change));
    }
    for (const auto& [id, change] : entities) {
        if (const auto& record = pick(change)) {
            document.entities.insert_or_assign(id, *record);
        } else {
            document.entities.erase(id);
        }
    }
}

} // namespace gantry
