#include "shared/format/terrain_blocks.h"

#include "shared/core/units.h"
#include "shared/document/document_limits.h"
#include "shared/format/blocks.h"

#include <fmt/format.h>

#include <utility>

namespace gantry {
namespace {

class TerrainReader {
public:
    TerrainReader(std::size_t& chunks, Shape& shape) : count_(chunks), shape_(shape) {}

    void readRow(const JsonNode& row, GridPoint place) {
        const std::string text = shape_.text(row, "A row");
        hasWarned_ = false;
        for (std::size_t at = 0; at < text.size() && !shape_.failure(); ++at, ++place.x) {
            readCell(text[at], place, row.offset + 1 + at);
        }
    }

    void finish(Terrain& terrain) const {
        for (const auto& [place, chunk] : chunks_.all()) {
            terrain.setChunk(place, chunk);
        }
    }

private:
    void readCell(char letter, GridPoint place, std::size_t offset) {
        const std::optional<Cell> cell = cellFromLetter(letter);
        if (!cell) {
            const bool printable = letter >= ' ' && letter <= '~';
            shape_.refuse(offset,
                          fmt::format("{} is not a kind of cell.",
                                      printable ? fmt::format("\"{}\"", letter) : "This character"),
                          "Use . (empty), # (solid), - (one-way), R or L (slopes), H (ladder) or ^ "
                          "(hazard).");
        } else if (*cell != Cell::Empty && !isInWorld(place)) {
            shape_.refuse(
                offset,
                fmt::format("This cell is outside the world, which reaches {} cells each way.",
                            worldReach),
                "Move the block's origin.");
        } else if (*cell != Cell::Empty) {
            paint(*cell, place, offset);
        }
    }

    void paint(Cell cell, GridPoint place, std::size_t offset) {
        Chunk& chunk = chunks_.holding(place);
        if (chunk.filled == 0 && ++count_ > maxTerrainChunks) {
            shape_.refuse(offset, tooMuchTerrain());
        }
        const Cell old = std::exchange(chunk.cells[Chunk::indexOf(place)], cell);
        if (old == Cell::Empty) {
            ++chunk.filled;
        } else if (old != cell && !std::exchange(hasWarned_, true)) {
            warnOfOverlap(offset, place, shape_);
        }
    }

    std::size_t& count_;
    Shape& shape_;
    ChunkDrafts<Chunk> chunks_;
    bool hasWarned_ = false; ///< Of an overlap in this row.
};

} // namespace

ValueList readBlocks(JsonNode& blocks, Terrain& terrain, std::size_t& chunks, Shape& shape) {
    TerrainReader reader(chunks, shape);
    ValueList unknown =
        readRows(blocks, worldReach, shape, std::bind_front(&TerrainReader::readRow, &reader));
    reader.finish(terrain);
    return unknown;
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
