#include "shared/format/tile_blocks.h"

#include "shared/document/art_limits.h"
#include "shared/document/document_limits.h"
#include "shared/format/blocks.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace gantry {
namespace {

/// Takes `letter` from the start of `text`, if it is there.
bool take(std::string_view& text, char letter) {
    const bool isThere = text.starts_with(letter);
    text.remove_prefix(isThere ? 1 : 0);
    return isThere;
}

constexpr std::uint32_t noNumber = Tile::maxIndex + 1;

/// Gives `noNumber` where there is none, or one that is too large for a tile.
std::uint32_t takeNumber(std::string_view& text) {
    std::uint32_t number = 0;
    std::size_t length = 0;
    for (; length < text.size() && text[length] >= '0' && text[length] <= '9'; ++length) {
        number = std::min(number * 10 + static_cast<std::uint32_t>(text[length] - '0'), noNumber);
    }
    text.remove_prefix(length);
    return length > 0 ? number : noNumber;
}

/// Gives no tile where `text` does not start with one.
Tile takeTile(std::string_view& text) {
    std::uint32_t tileset = 1;
    std::uint32_t index = takeNumber(text);
    if (take(text, ':')) {
        tileset = std::exchange(index, takeNumber(text));
    }
    if (tileset > Tile::maxTilesets || index == noNumber) {
        return {};
    }
    Tile tile{.tileset = tileset & Tile::maxTilesets, .index = index & Tile::maxIndex};
    for (;;) {
        if (!tile.flipX && take(text, 'x')) {
            tile.flipX = 1;
        } else if (!tile.flipY && take(text, 'y')) {
            tile.flipY = 1;
        } else if (!tile.flipDiagonal && take(text, 'd')) {
            tile.flipDiagonal = 1;
        } else {
            return tile;
        }
    }
}

bool parseStack(std::string_view word, TileStack& stack) {
    stack.clear();
    do {
        stack.push_back(takeTile(word));
    } while (stack.back() && take(word, '+'));
    return stack.back() && word.empty();
}

class TileReader {
public:
    TileReader(std::size_t& planes, Shape& shape) : planes_(planes), shape_(shape) {}

    void readRow(const JsonNode& row, GridPoint cell) {
        const std::string text = shape_.text(row, "A row");
        hasWarned_ = false;
        const auto isSpace = [](char letter) { return letter == ' '; };
        auto start = std::ranges::find_if_not(text, isSpace);
        for (; start != text.end() && !shape_.failure(); ++cell.x) {
            const auto end = std::find_if(start, text.end(), isSpace);
            if (const std::string_view word(start, end); word != ".") {
                readCell(word, cell, row.offset + 1 + (start - text.begin()));
            }
            start = std::find_if_not(end, text.end(), isSpace);
        }
    }

    void finish(ArtGrid& cells) {
        for (const auto& [place, chunk] : chunks_.all()) {
            // A later block may have put a lower stack in the place of the tallest.
            while (std::ranges::none_of(chunk->planes.back(), isTile)) {
                chunk->planes.pop_back();
            }
            cells.setChunk(place, chunk);
        }
    }

private:
    void readCell(std::string_view word, GridPoint cell, std::size_t offset) {
        if (!parseStack(word, stack_)) {
            shape_.refuse(offset, "This is not a tile.",
                          fmt::format("Write . (empty), a tile up to {} such as 12, or 2:12 for "
                                      "the second tileset. Add x, y or d to flip it, and join a "
                                      "stack with +.",
                                      Tile::maxIndex));
        } else if (!isInArtReach(cell.x, cell.y)) {
            shape_.refuse(
                offset,
                fmt::format("This cell is outside its layer, which reaches {} cells each way.",
                            artReach),
                "Move the block's origin.");
        } else {
            place(cell, offset);
        }
    }

    void place(GridPoint cell, std::size_t offset) {
        auto& planes = chunks_.holding(cell).planes;
        if (stack_.size() > planes.size()) {
            planes_ += stack_.size() - planes.size();
            if (planes_ > maxArtPlanes) {
                shape_.refuse(offset, tooMuchArt());
                return;
            }
            planes.resize(stack_.size());
        }
        const std::size_t index = Chunk::indexOf(cell);
        if (planes.front()[index] && takeOld(planes, index) != stack_ &&
            !std::exchange(hasWarned_, true)) {
            warnOfOverlap(offset, cell, shape_);
        }
        for (std::size_t height = 0; height < stack_.size(); ++height) {
            planes[height][index] = stack_[height];
        }
    }

    /// Empties a cell, and gives what it held.
    static TileStack takeOld(std::vector<ArtChunk::Plane>& planes, std::size_t index) {
        TileStack old;
        for (std::size_t height = 0; height < planes.size() && planes[height][index]; ++height) {
            old.push_back(std::exchange(planes[height][index], {}));
        }
        return old;
    }

    std::size_t& planes_;
    Shape& shape_;
    ChunkDrafts<ArtChunk> chunks_;
    TileStack stack_;
    bool hasWarned_ = false; ///< Of an overlap in this row.
};

/// As in `255:2097151xyd+`.
constexpr std::size_t longestTile = 15;

char* putTile(char* out, Tile tile) {
    char* const end = out + longestTile;
    if (tile.tileset != 1) {
        out = std::to_chars(out, end, std::uint32_t{tile.tileset}).ptr;
        *out++ = ':';
    }
    out = std::to_chars(out, end, std::uint32_t{tile.index}).ptr;
    if (tile.flipX) {
        *out++ = 'x';
    }
    if (tile.flipY) {
        *out++ = 'y';
    }
    if (tile.flipDiagonal) {
        *out++ = 'd';
    }
    return out;
}

/// It ends with its last tile.
std::string rowOf(const ArtChunk& chunk, int y) {
    std::string text(Chunk::side * chunk.planes.size() * longestTile, ' ');
    char* out = text.data();
    const char* end = out;
    for (int x = 0; x < Chunk::side; ++x) {
        const std::size_t index = Chunk::indexOf({x, y});
        *out = '.'; // Unless a tile takes its place.
        out += chunk.planes.front()[index] ? 0 : 2;
        for (const ArtChunk::Plane& plane : chunk.planes) {
            if (!plane[index]) {
                break;
            }
            end = out = putTile(out, plane[index]);
            *out++ = '+';
        }
        out[-1] = ' ';
    }
    text.resize(static_cast<std::size_t>(end - text.data()));
    return text;
}

} // namespace

ValueList readTileBlocks(JsonNode& blocks, ArtGrid& cells, std::size_t& planes, Shape& shape) {
    TileReader reader(planes, shape);
    ValueList unknown =
        readRows(blocks, artReach, shape, std::bind_front(&TileReader::readRow, &reader));
    if (!shape.failure()) {
        reader.finish(cells);
    }
    return unknown;
}

void writeTileBlocks(const ArtGrid& cells, JsonWriter& writer) {
    if (cells.chunks().empty()) {
        return;
    }
    writer.openList("tileBlocks");
    for (const auto& [place, chunk] : cells.chunks()) {
        const ArtChunk::Plane& lowest = chunk->planes.front();
        const auto first = std::ranges::find_if(lowest, isTile) - lowest.begin();
        const auto last = lowest.rend() - std::find_if(lowest.rbegin(), lowest.rend(), isTile) - 1;
        writeBlock(place, static_cast<int>(first) / Chunk::side,
                   static_cast<int>(last) / Chunk::side, std::bind_front(rowOf, std::cref(*chunk)),
                   writer);
    }
    writer.close();
}

} // namespace gantry
