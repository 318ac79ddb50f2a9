#include "shared/format/terrain_blocks.h"

#include "shared/core/units.h"

#include <fmt/format.h>

#include <utility>

namespace gantry {
namespace {

/// A saved block starts at its chunk's edge, which may lie just outside the world.
constexpr int farthest = worldReach + Chunk::side;

GridPoint readOrigin(const JsonNode* origin, Shape& shape) {
    if (!origin || !shape.isList(*origin)) {
        return {};
    }
    if (origin->children.size() != 2) {
        shape.refuse(origin->offset, "\"origin\" must be [x, y].");
        return {};
    }
    return {shape.whole(origin->children[0], -farthest, farthest, "An origin's x"),
            shape.whole(origin->children[1], -farthest, farthest, "An origin's y")};
}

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
                shape.warn(
                    offset,
                    fmt::format(
                        "An earlier block also has the cell ({}, {}); this later one is used.",
                        place.x, place.y));
            }
            terrain.set(place, *cell);
        }
        ++place.x;
    }
}

} // namespace

ValueList readBlocks(JsonNode& blocks, Terrain& terrain, Shape& shape) {
    ValueList unknown;
    shape.isList(blocks);
    for (JsonNode& block : blocks.children) {
        if (shape.failure() || !shape.isObject(block, "A block")) {
            break;
        }
        const GridPoint origin = readOrigin(block.find("origin"), shape);
        Record extra;
        for (JsonNode& member : block.children) {
            if (member.key == "rows" && shape.isList(member)) {
                int y = origin.y + static_cast<int>(member.children.size());
                for (const JsonNode& row : member.children) {
                    readRow(row, {origin.x, --y}, terrain, shape);
                }
            } else if (member.key != "origin") {
                shape.warn(
                    member.keyOffset,
                    fmt::format(
                        "A block has no key \"{}\"; saving moves it to the layer's \"blockKeys\".",
                        member.key),
                    R"(A block has "origin" and "rows".)");
                extra.set(member.key, member.takeValue());
            }
        }
        if (!extra.empty()) {
            extra.set("origin", ValueList{origin.x, origin.y});
            unknown.emplace_back(std::move(extra));
        }
    }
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
        writer.openObject();
        writer.member("origin", ValueList{place.x * Chunk::side, place.y * Chunk::side + bottom});
        writer.openList("rows");
        for (int y = top; y >= bottom; --y) {
            writer.item(letters.substr(Chunk::indexOf({0, y}), Chunk::side));
        }
        writer.close();
        writer.close();
    }
    writer.close();
}

} // namespace gantry
