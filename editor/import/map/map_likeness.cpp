#include "editor/import/map/map_likeness.h"

#include "shared/core/hash.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace gantry {
namespace {

constexpr std::size_t sampleSize = 32;
constexpr std::size_t hashDigits = 8;

/// Keeps the lowest hashes, so that two maps sample the same things wherever both have them.
class Sampler {
public:
    void add(std::string_view owner, std::initializer_list<std::int64_t> numbers) {
        Hasher hasher;
        hasher.addText(owner);
        for (const std::int64_t number : numbers) {
            hasher.addNumber(static_cast<std::uint64_t>(number));
        }
        const auto hash = static_cast<std::uint32_t>(hasher.result());
        if (lowest_.size() < sampleSize || hash < *lowest_.rbegin()) {
            lowest_.insert(hash);
        }
        if (lowest_.size() > sampleSize) {
            lowest_.erase(std::prev(lowest_.end()));
        }
    }

    /// Only where the content changes, or two maps with the same sky would be alike.
    template <class Cell, class Content>
    void addCells(const MapLayer& layer, const std::vector<Cell>& cells, Content contentOf) {
        const Cell* before = nullptr;
        for (const Cell& cell : cells) {
            if (!before || contentOf(*before) != contentOf(cell) ||
                (cell.cell.x != 0 && cell.cell.x != before->cell.x + 1)) {
                add(layer.id, {cell.cell.x, cell.cell.y, contentOf(cell)});
            }
            before = &cell;
        }
    }

    std::string text() const { return fmt::format("{:08x}", fmt::join(lowest_, "")); }

private:
    std::set<std::uint32_t> lowest_;
};

std::set<std::string_view> hashesIn(std::string_view sample) {
    std::set<std::string_view> hashes;
    for (std::size_t at = 0; at < sample.size(); at += hashDigits) {
        hashes.insert(sample.substr(at, hashDigits));
    }
    return hashes;
}

struct Tally {
    std::size_t all = 0;
    std::size_t kept = 0;

    void add(bool isKept) {
        ++all;
        kept += isKept ? 1 : 0;
    }
    double share() const {
        return all == 0 ? 0 : static_cast<double>(kept) / static_cast<double>(all);
    }
};

void tallyTiles(const ArtGrid& base, const ArtGrid& level, Tally& tally) {
    for (const auto& [place, chunk] : base.chunks()) {
        const ArtChunkPtr other = level.chunk(place);
        const ArtChunk::Plane& tiles = chunk->planes.front();
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            if (tiles[index] && (index == 0 || tiles[index] != tiles[index - 1])) {
                tally.add(other && other->planes.front()[index] == tiles[index]);
            }
        }
    }
}

} // namespace

std::string sampleOf(const SourceMap& map) {
    Sampler sampler;
    for (const MapLevel& level : map.levels) {
        for (const MapLayer& layer : level.layers) {
            sampler.addCells(layer, layer.tiles,
                             [](const MapTile& at) -> int { return at.tile.index; });
            sampler.addCells(layer, layer.values, [](const MapValue& at) { return at.value; });
            for (const MapObject& object : layer.objects) {
                sampler.add(object.id,
                            {std::llround(object.centre.x), std::llround(object.centre.y)});
            }
        }
    }
    return sampler.text();
}

double likeness(std::string_view sample, std::string_view other) {
    const auto ours = hashesIn(sample);
    const auto theirs = hashesIn(other);
    auto either = ours;
    either.insert(theirs.begin(), theirs.end());
    Tally tally;
    // Beyond the lowest of both together, a sample may lack what its map has.
    for (auto hash = either.begin(); hash != either.end() && tally.all < sampleSize; ++hash) {
        tally.add(ours.contains(*hash) && theirs.contains(*hash));
    }
    return tally.share();
}

double likeness(const Document& base, const Document& level) {
    Tally tally;
    for (const auto& [id, cells] : base.art) {
        tallyTiles(cells, level.tilesOf(id), tally);
    }
    for (const auto& [id, record] : base.entities) {
        const EntityRecord* own = level.findEntity(id);
        const Record* place = own ? own->components.findRecord("Transform") : nullptr;
        const Record* first = record.components.findRecord("Transform");
        tally.add(place && first && *place == *first);
    }
    return tally.share();
}

} // namespace gantry
