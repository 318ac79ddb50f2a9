#include "shared/format/terrain_blocks.h"

#include "shared/core/units.h"
#include "shared/format/blocks.h"

#include <fmt/format.h>

#include <utility>

namespace gantry {
namespace {

void readRow(const JsonNode& row, GridPoint start, Terrain& terrain, Shape& shape) {
    GridPoint place = start;
    bool warned = false;
    for (const char letter : shape.text(row, "A row")) {
        const std::size_t offset = row.offset + 1 + static_cast<std::size_t>(place.x - start.x);
        const auto cell = cellFromLetter(letter);
        if (!cell) {
            const bool printable = letter >= ' ' && letter <= '~';
            shape.refuse(offset,
                         fmt::format("{} is not a kind of cell.",
                                     printable ? fmt::format("\"{}\"", letter) : "This character"),
                         "Use . (empty), # (solid), - (one-way), R or L (slopes), H (ladder) or ^ "
                         "(hazard).");
            return;
        }
        if (*cell != Cell::Empty) {
            if (!isInWorld(place)) {
                shape.refuse(
                    offset,
                    fmt::format("This cell is outside the world, which reaches {} cells each way.",
                                worldReach),
                    "Move the block's origin.");
                return;
            }
            if (const Cell old = terrain.at(place);
                old != Cell::Empty && old != *cell && !std::exchange(warned, true)) {
                warnOfOverlap(offset, place, shape);
            }
            terrain.set(place, *cell);
        }
        ++place.x;
    }
}

} // namespace

ValueList readBlocks(JsonNode& blocks, Terrain& terrain, Shape& shape) {
    return readRows(blocks, worldReach, shape, [&](const JsonNode& row, GridPoint start) {
        readRow(row, start, terrain, shape);
    });
}

void writeBlocks(const Terrain& terrain, JsonWriter& writer) {
    writer.openList("blocks");
    for (const auto& [place, chunk] : terrain.chunks()) {
        std::string letters(chunk->cells.size(), ' ');
        std::ranges::transform(chunk->cells, letters.begin(), cellLetter);
        const char empty = cellLetter(Cell::Empty);
        const int bottom = static_cast<int>(letters.find_first_not_of(empty)) / Chunk::side;
        const int top = static_cast<int>(letters.find_last_not_of(empty)) / Chunk::side;
        const auto rowAt = [&](int y) {
            return letters.substr(Chunk::indexOf({0, y}), Chunk::side);
        };
        writeBlock(place, bottom, top, rowAt, writer);
    }
    writer.close();
}

} // namespace gantry
