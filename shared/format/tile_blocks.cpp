#include "shared/format/tile_blocks.h"

#include "shared/document/art_limits.h"
#include "shared/format/blocks.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace gantry {
namespace {

bool isTile(Tile tile) {
    return static_cast<bool>(tile);
}

/// Takes `letter` from the start of `text`, if it is there.
bool take(std::string_view& text, char letter) {
    const bool isThere = text.starts_with(letter);
    text.remove_prefix(isThere ? 1 : 0);
    return isThere;
}

std::optional<std::uint32_t> takeNumber(std::string_view& text) {
    std::uint32_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return error == std::errc() ? std::optional(number) : std::nullopt;
}

/// Gives no tile where `text` does not start with one.
Tile takeTile(std::string_view& text) {
    std::optional<std::uint32_t> tileset = 1;
    std::optional<std::uint32_t> index = takeNumber(text);
    if (take(text, ':')) {
        tileset = std::exchange(index, takeNumber(text));
    }
    if (!tileset || *tileset > Tile::maxTilesets || !index || *index > Tile::maxIndex) {
        return {};
    }
    Tile tile{.tileset = *tileset & Tile::maxTilesets, .index = *index & Tile::maxIndex};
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
    stack.assign(1, takeTile(word));
    while (stack.back() && take(word, '+')) {
        stack.push_back(takeTile(word));
    }
    return stack.back() && word.empty();
}

/// Fills chunks directly, which is many times quicker than setting each cell of a grid.
class TileReader {
public:
    TileReader(std::size_t& planes, Shape& shape) : planes_(planes), shape_(shape) {}

    void readRow(const JsonNode& row, GridPoint cell) {
        const std::string text = shape_.text(row, "A row");
        hasWarned_ = false;
        std::size_t start = text.find_first_not_of(' ');
        for (; start != std::string::npos && !shape_.failure(); ++cell.x) {
            const std::size_t end = text.find(' ', start);
            if (const auto word = std::string_view(text).substr(start, end - start); word != ".") {
                readCell(word, cell, row.offset + 1 + start);
            }
            start = text.find_first_not_of(' ', end);
        }
    }

    void finish(ArtGrid& cells) {
        for (auto& [place, chunk] : chunks_) {
            // A later block may have put a lower stack in the place of the tallest.
            while (std::ranges::none_of(chunk.planes.back(), isTile)) {
                chunk.planes.pop_back();
            }
            cells.setChunk(place, std::make_shared<ArtChunk>(std::move(chunk)));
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
        auto& planes = chunks_[Chunk::holding(cell)].planes;
        if (stack_.size() > planes.size()) {
            planes_ += stack_.size() - planes.size();
            if (planes_ > maxArtPlanes) {
                shape_.refuse(offset,
                              fmt::format("The art layers pass the limit of {} squares of {} by {} "
                                          "cells, where a square counts once for each tile of its "
                                          "tallest stack.",
                                          maxArtPlanes, Chunk::side, Chunk::side),
                              "Split the level, or use lower stacks.");
                return;
            }
            planes.resize(stack_.size());
        }
        const std::size_t index = Chunk::indexOf(cell);
        const bool wasFilled = isTile(planes.front()[index]);
        bool isChanged = false;
        for (std::size_t height = 0;
             height < planes.size() && (height < stack_.size() || planes[height][index]);
             ++height) {
            const Tile tile = height < stack_.size() ? stack_[height] : Tile{};
            isChanged = std::exchange(planes[height][index], tile) != tile || isChanged;
        }
        if (wasFilled && isChanged && !std::exchange(hasWarned_, true)) {
            warnOfOverlap(offset, cell, shape_);
        }
    }

    std::size_t& planes_;
    Shape& shape_;
    std::map<GridPoint, ArtChunk> chunks_;
    TileStack stack_;
    bool hasWarned_ = false; ///< Of an overlap in this row.
};

void appendTile(std::string& text, Tile tile) {
    if (tile.tileset != 1) {
        text.append(fmt::format_int(std::uint32_t{tile.tileset}).c_str()).append(":");
    }
    text.append(fmt::format_int(std::uint32_t{tile.index}).c_str());
    text.append(tile.flipX ? "x" : "");
    text.append(tile.flipY ? "y" : "");
    text.append(tile.flipDiagonal ? "d" : "");
}

/// It ends with its last tile.
std::string rowOf(const ArtChunk& chunk, int y) {
    std::string text;
    std::size_t length = 0;
    for (int x = 0; x < Chunk::side; ++x) {
        const std::size_t index = Chunk::indexOf({x, y});
        const char* joiner = "";
        for (const ArtChunk::Plane& plane : chunk.planes) {
            if (!plane[index]) {
                break;
            }
            appendTile(text.append(std::exchange(joiner, "+")), plane[index]);
            length = text.size();
        }
        text.append(chunk.planes.front()[index] ? " " : ". ");
    }
    text.resize(length);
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
