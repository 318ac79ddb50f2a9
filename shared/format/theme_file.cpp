#include "shared/format/theme_file.h"

#include "shared/core/art_grid.h"
#include "shared/format/key_reader.h"

#include <utility>

namespace gantry {
namespace {

constexpr FileFormat themeFormat{"gantry-theme", 1};

ThemeTile readTile(KeyReader& keys, JsonNode& node) {
    ThemeTile tile;
    if (!keys.isObject(node, "A tile")) {
        return tile;
    }
    tile.id = keys.whole(keys.required(node, "id", "A tile"), 0, Tile::maxIndex);
    for (JsonNode& member : node.children) {
        if (member.key == "cell") {
            tile.cell = static_cast<Cell>(1 + keys.choice(member, std::span(cellNames).subspan(1)));
        } else if (member.key == "joins") {
            const auto joins = parseJoins(keys.text(member));
            keys.expect(joins.has_value(), member,
                        "three rows of # and ., with # in the middle, such as \"... .## .##\"");
            tile.joins = joins.value_or(0);
        } else if (member.key == "weight") {
            tile.weight = keys.whole(member, 1, ThemeTile::maxWeight);
        } else if (member.key != "id") {
            keys.keep(member, tile.unknown, "A tile", {"id", "cell", "joins", "weight"});
        }
    }
    return tile;
}

TileTheme readThemeRoot(KeyReader& keys, JsonNode& root) {
    TileTheme theme{.tileset = keys.text(keys.required(root, "tileset", "A theme"))};
    for (JsonNode& member : root.children) {
        if (member.key == "name") {
            theme.name = keys.optionalText(member);
        } else if (member.key == "tiles" && keys.isList(member)) {
            for (JsonNode& tile : member.children) {
                theme.tiles.push_back(readTile(keys, tile));
            }
        } else if (member.key != "tileset") {
            keys.keep(member, theme.unknown, "This theme", {"name", "tileset", "tiles"});
        }
    }
    return theme;
}

Record themeTileRecord(const ThemeTile& tile) {
    Record record = tile.unknown;
    record.set("id", tile.id);
    record.set("joins", formatJoins(tile.joins));
    if (tile.cell != Cell::Solid) {
        record.set("cell", std::string(cellNames[static_cast<std::size_t>(tile.cell)]));
    }
    if (tile.weight != 1) {
        record.set("weight", tile.weight);
    }
    return record;
}

} // namespace

Result<TileTheme> readTheme(const SourceText& source, Problems& warnings) {
    return readKeys(source, themeFormat, warnings, readThemeRoot);
}

std::string writeTheme(const TileTheme& theme) {
    return writeFileOf(themeFormat, [&](JsonWriter& writer) {
        writer.member("name", theme.name);
        writer.member("tileset", theme.tileset);
        writer.members(theme.unknown);
        writeList(writer, "tiles", theme.tiles, themeTileRecord);
    });
}

} // namespace gantry
