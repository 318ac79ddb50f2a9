#include "editor/model/transaction.h"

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

Transaction::~Transaction() {
    if (open_) {
        restart();
        workspace_.editing_ = false;
        publish();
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
    touch(id);
    document_.entities.erase(id);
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

void Transaction::eraseCells(const LayerId& layer) {
    for (const auto& [place, chunk] : document_.cellsOf(layer).chunks()) {
        touch({layer, place});
    }
    document_.terrain.erase(layer);
}

void Transaction::publish() {
    Patch notice = std::exchange(unpublished_, {});
    notice.complete(document_);
    if (!notice.empty()) {
        whole_.absorb(notice);
        workspace_.entries_[level_.id()].watcher(notice);
    }
}

void Transaction::restart() {
    whole_.absorb(unpublished_);
    // The views last saw the published state, so taking it back is itself news to them.
    for (const auto& [id, change] : whole_.entities) {
        touch(id);
    }
    for (const auto& [where, change] : whole_.chunks) {
        touch(where);
    }
    if (whole_.settings) {
        settings();
    }
    if (whole_.layers) {
        layers();
    }
    whole_.apply(document_, Towards::Before);
}

void Transaction::commit() {
    whole_.absorb(unpublished_);
    whole_.complete(document_);
    if (!whole_.empty()) {
        workspace_.record(std::move(label_), {{level_.id(), whole_}});
    }
    open_ = false;
    workspace_.editing_ = false;
    publish();
    workspace_.announceHistory();
}

} // namespace gantry
