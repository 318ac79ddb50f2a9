#include "editor/model/transaction.h"

#include "shared/document/art_limits.h"
#include "shared/document/document_limits.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace gantry {

Transaction::Transaction(OpenLevel& level, std::string label)
    : level_(level), workspace_(level.workspace()),
      document_(workspace_.entries_[level.id()].document), label_(std::move(label)) {
    if (std::exchange(workspace_.editing_, true)) {
        throw std::logic_error("A transaction was begun while another was open.");
    }
}

Transaction::Transaction(OpenLevel& level, Transaction& owner)
    : level_(level), workspace_(owner.workspace_),
      document_(workspace_.entries_[level.id()].document), owner_(&owner), open_(false) {}

Transaction::~Transaction() {
    if (open_) {
        abandon();
    }
}

void Transaction::abandon() {
    restart();
    open_ = workspace_.editing_ = false;
    publish();
}

Transaction& Transaction::in(OpenLevel& other) {
    if (owner_) {
        return owner_->in(other);
    }
    for (Transaction* part : parts()) {
        if (&part->level_ == &other) {
            return *part;
        }
    }
    // make_unique cannot reach the private constructor.
    return *others_.emplace_back(new Transaction(other, *this));
}

std::vector<Transaction*> Transaction::parts() {
    std::vector<Transaction*> all{this};
    for (const auto& other : others_) {
        all.push_back(other.get());
    }
    return all;
}

void Transaction::touchArt(const ChunkPlace& where) {
    if (const auto [entry, isNew] = unpublished_.artChunks.try_emplace(where); isNew) {
        entry->second.before = document_.tilesOf(where.layer).chunk(where.place);
    }
}

void Transaction::touch(const EntityId& id) {
    if (const auto [entry, isNew] = unpublished_.entities.try_emplace(id); isNew) {
        if (const EntityRecord* record = document_.findEntity(id)) {
            entry->second.before = *record;
        }
    }
}

void Transaction::touch(const ChunkPlace& where) {
    if (const auto [entry, isNew] = unpublished_.chunks.try_emplace(where); isNew) {
        entry->second.before = document_.cellsOf(where.layer).chunk(where.place);
    }
}

EntityRecord& Transaction::entity(const EntityId& id) {
    touch(id);
    return document_.entities[id];
}

void Transaction::eraseEntity(const EntityId& id) {
    if (auto erased = document_.entities.extract(id)) {
        if (const auto [entry, isNew] = unpublished_.entities.try_emplace(id); isNew) {
            entry->second.before = std::move(erased.mapped());
        }
    }
}

Record& Transaction::settings() {
    if (!unpublished_.settings) {
        unpublished_.settings = {document_.settings, {}};
    }
    return document_.settings;
}

std::vector<Layer>& Transaction::layers() {
    if (!unpublished_.layers) {
        unpublished_.layers = {document_.layers, {}};
    }
    return document_.layers;
}

void Transaction::setCell(const LayerId& layer, GridPoint cell, Cell value) {
    if (isInWorld(cell) && document_.cellsOf(layer).at(cell) != value) {
        touch({layer, Chunk::holding(cell)});
        document_.terrain[layer].set(cell, value);
    }
}

void Transaction::setTiles(const LayerId& layer, GridPoint cell, std::span<const Tile> stack) {
    if (isInArtReach(cell.x, cell.y)) {
        touchArt({layer, Chunk::holding(cell)});
        document_.art[layer].set(cell, stack);
    }
}

void Transaction::eraseCells(const LayerId& layer) {
    for (const auto& [place, chunk] : document_.cellsOf(layer).chunks()) {
        touch({layer, place});
    }
    for (const auto& [place, chunk] : document_.tilesOf(layer).chunks()) {
        touchArt({layer, place});
    }
    document_.terrain.erase(layer);
    document_.art.erase(layer);
}

void Transaction::replaceAll(const Document& other) {
    for (const Document* side : {&std::as_const(document_), &other}) {
        for (const auto& [id, record] : side->entities) {
            touch(id);
        }
        for (const Layer& layer : side->layers) {
            for (const auto& [place, chunk] : side->cellsOf(layer.id).chunks()) {
                touch({layer.id, place});
            }
            for (const auto& [place, chunk] : side->tilesOf(layer.id).chunks()) {
                touchArt({layer.id, place});
            }
        }
    }
    settings();
    layers();
    document_ = other;
}

void Transaction::publish() {
    std::ranges::for_each(parts(), &Transaction::tell);
}

void Transaction::tell() {
    Patch notice = std::exchange(unpublished_, {});
    notice.complete(document_);
    if (notice.empty()) {
        return;
    }
    // Once the step has ended, nothing can be taken back.
    if ((owner_ ? owner_ : this)->open_) {
        whole_.absorb(notice);
    }
    workspace_.entries_[level_.id()].watcher(notice);
}

void Transaction::restart() {
    std::ranges::for_each(parts(), &Transaction::takeBack);
}

void Transaction::takeBack() {
    whole_.absorb(unpublished_);
    // The views last saw the published state, so taking it back is itself news to them.
    for (const auto& [id, change] : whole_.entities) {
        touch(id);
    }
    for (const auto& [where, change] : whole_.chunks) {
        touch(where);
    }
    for (const auto& [where, change] : whole_.artChunks) {
        touchArt(where);
    }
    if (whole_.settings) {
        settings();
    }
    if (whole_.layers) {
        layers();
    }
    whole_.apply(document_, Towards::Before);
}

Patch Transaction::takeWhole() {
    Patch whole = std::exchange(whole_, {});
    whole.absorb(unpublished_);
    whole.complete(document_);
    // Files that use this one and are not shown have waited for the end, and must hear of it.
    if (document_.kind != DocumentKind::Level && !whole.empty()) {
        unpublished_ = whole;
    }
    return whole;
}

bool Transaction::commit() {
    if (owner_) {
        throw std::logic_error("Only the whole of a transaction can be committed.");
    }
    Result<void> verdict;
    for (Transaction* part : parts()) {
        verdict = verdict && part->level_.review ? part->level_.review(*part) : verdict;
        verdict = verdict ? checkLimits(part->document_) : verdict;
    }
    verdict = verdict && effect_.before ? effect_.before(Towards::After) : verdict;
    if (!verdict) {
        abandon();
        return workspace_.allows(verdict);
    }
    std::map<DocumentId, Patch> patches;
    for (Transaction* part : parts()) {
        if (Patch whole = part->takeWhole(); !whole.empty()) {
            patches[part->level_.id()] = std::move(whole);
        }
    }
    if (!patches.empty() || effect_.before) {
        workspace_.record(std::move(label_), std::move(patches), effect_);
    }
    open_ = workspace_.editing_ = false;
    publish();
    if (effect_.after) {
        effect_.after(Towards::After);
    }
    workspace_.announceHistory();
    return true;
}

} // namespace gantry
