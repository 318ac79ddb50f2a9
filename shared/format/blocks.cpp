#include "shared/format/blocks.h"

#include "shared/core/text.h"

#include <fmt/format.h>

#include <utility>

namespace gantry {
namespace {

GridPoint readOrigin(const JsonNode* origin, int reach, Shape& shape) {
    // A saved block starts at its chunk's edge, which may lie just out of reach.
    const int farthest = reach + Chunk::side;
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

} // namespace

ValueList readRows(JsonNode& blocks, int reach, Shape& shape, const RowSink& takeRow) {
    ValueList unknown;
    shape.isList(blocks);
    for (JsonNode& block : blocks.children) {
        if (shape.failure() || !shape.isObject(block, "A block")) {
            break;
        }
        const GridPoint origin = readOrigin(block.find("origin"), reach, shape);
        Record extra;
        for (JsonNode& member : block.children) {
            if (member.key == "rows" && shape.isList(member)) {
                int y = origin.y + static_cast<int>(member.children.size());
                for (const JsonNode& row : member.children) {
                    takeRow(row, {origin.x, --y});
                }
            } else if (member.key != "origin") {
                const std::string guess =
                    didYouMean(member.key, std::array<std::string, 2>{"origin", "rows"});
                shape.warn(
                    member.keyOffset,
                    fmt::format(
                        "A block has no key \"{}\"; saving moves it to the layer's \"blockKeys\".",
                        member.key),
                    guess.empty() ? R"(A block has "origin" and "rows".)" : guess);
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

void writeBlock(GridPoint place, int bottom, int top,
                const std::function<std::string(int y)>& rowAt, JsonWriter& writer) {
    writer.openObject();
    writer.member("origin", ValueList{place.x * Chunk::side, place.y * Chunk::side + bottom});
    writer.openList("rows");
    for (int y = top; y >= bottom; --y) {
        writer.item(rowAt(y));
    }
    writer.close();
    writer.close();
}

void warnOfOverlap(std::size_t offset, GridPoint cell, Shape& shape) {
    shape.warn(offset,
               fmt::format("An earlier block also has the cell ({}, {}); this later one is used.",
                           cell.x, cell.y));
}

} // namespace gantry
