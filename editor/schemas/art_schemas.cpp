#include "editor/schemas/descriptions.h"
#include "shared/core/art_grid.h"
#include "shared/document/sheet_states.h"
#include "shared/document/tile_theme.h"
#include "shared/format/key_reader.h"

namespace gantry {
namespace {

Schema pixelPair(int min) {
    return Schema::row({Schema::whole(min, maxPixels), Schema::whole(min, maxPixels)});
}

Schema pixelRectangle() {
    const Schema place = Schema::whole(0, maxPixels);
    const Schema size = Schema::whole(1, maxPixels);
    return Schema::row({place, place, size, size});
}

Schema tileNumber() {
    return Schema::whole(0, Tile::maxIndex);
}

SchemaKey artNameKey() {
    return {"name", Schema::text().orNull(), "What the editor shows."};
}

/// Has `object` require `others` wherever it has an image.
Schema imageNeeds(const Schema& object, ValueList others) {
    return object.with("dependencies", Record{{"image", std::move(others)}});
}

Schema tileSchema() {
    const Schema frame = Schema::row({tileNumber(), Schema::whole(0, maxMilliseconds)});
    const Schema tile = Schema::object({
        requiredKey("id", tileNumber(), "Its number. A collection may leave gaps."),
        {"image", Schema::text(), "Its own picture."},
        {"source", pixelRectangle(), "[x, y, width, height] within its image or the sheet."},
        {"offset", pixelPair(-maxPixels), "Added to the tileset's.", toValue(TileDetail{}.offset)},
        {"frames", Schema::listOf(frame), "A looping animation: [tile, milliseconds] for each."},
    });
    return imageNeeds(tile, {"source"});
}

Schema frameSchema() {
    const SheetFrame frame;
    return Schema::object({
        requiredKey("source", pixelRectangle(), "[x, y, width, height] within the image."),
        {"offset", pixelPair(-maxPixels), "Where a trimmed frame's top left lies within frameSize.",
         toValue(frame.offset)},
        {"milliseconds", Schema::whole(1, maxMilliseconds), "How long it shows.",
         frame.milliseconds},
        {"turned", Schema::flag(), "It lies in the image a quarter turn clockwise.", frame.turned},
    });
}

Schema clipSchema() {
    const SheetClip clip;
    const Schema frame = Schema::whole(0, SpriteSheet::maxFrames - 1);
    return Schema::object({
        requiredKey("name", Schema::text().with("minLength", 1), "No two are the same."),
        requiredKey("from", frame, "Its first frame, counting from 0."),
        {"to", frame, "Its last frame. Without it, the clip is one frame."},
        {"direction", Schema::choice(clipDirectionNames), "The order of its frames.",
         std::string(clipDirectionNames[static_cast<std::size_t>(clip.direction)])},
        {"repeat", Schema::whole(0, SheetClip::maxRepeat),
         "Passes from one end to the other before it stops. 0 is without end.", clip.repeat},
    });
}

Schema statesSchema() {
    const Schema clip = Schema::text().orNull();
    std::vector<SchemaKey> states;
    states.reserve(sheetStates.size());
    for (const std::string_view state : sheetStates) {
        states.push_back({std::string(state), clip});
    }
    return Schema::object(states).with("additionalProperties", clip.keywords);
}

} // namespace

Schema tilesetSchema(const AssetPaths& paths) {
    const Tileset tileset;
    const Schema group = Schema::object(
        {artNameKey(), {"tiles", Schema::listOf(tileNumber()), "The numbers of its tiles."}});
    const Schema file = fileSchema(
        "gantry-tileset", 1,
        {
            artNameKey(),
            requiredKey("tileSize", pixelPair(1), "The pixels that span one cell."),
            {"image", Schema::text().suggesting(paths.list(AssetKind::Image)),
             "The sheet, which a grid cuts into tiles."},
            {"columns", Schema::whole(1, maxPixels), "Of the sheet, and of the editor's palette."},
            {"count", Schema::whole(0, Tile::maxIndex + 1), "How many tiles the sheet has."},
            {"cut", pixelPair(1), "The size of each of the sheet's tiles, if not tileSize."},
            {"margin", Schema::whole(0, maxPixels), "The pixels around the grid.",
             tileset.sheet.margin},
            {"spacing", Schema::whole(0, maxPixels), "The pixels between its tiles.",
             tileset.sheet.spacing},
            {"offset", pixelPair(-maxPixels), "Moves every tile, in pixels with y downwards.",
             toValue(tileset.offset)},
            {"colourKey", Schema::colour(), "A colour that is drawn as clear."},
            {"smooth", Schema::flag(), "Blends between pixels, instead of keeping them crisp.",
             tileset.smooth},
            {"tiles", Schema::listOf(tileSchema()), "What single tiles have of their own."},
            {"groups", Schema::listOf(group), "Tiles that can stand in for each other."},
        });
    return imageNeeds(file, {"columns", "count"});
}

Schema sheetSchema(const AssetPaths& paths) {
    const auto upToTheLimit = [](const Schema& item) {
        return Schema::listOf(item).with("maxItems", SpriteSheet::maxFrames);
    };
    const Schema place = Schema::number(-maxPixels, maxPixels);
    return fileSchema(
        "gantry-sheet", 1,
        {
            artNameKey(),
            requiredKey("image", Schema::text().suggesting(paths.list(AssetKind::Image)),
                        "The picture that holds the frames."),
            requiredKey("frameSize", pixelPair(1),
                        "Of a frame before trimming. Its height is the Sprite's."),
            requiredKey("frames", upToTheLimit(frameSchema()).with("minItems", 1),
                        "Sizes are in pixels, with y downwards."),
            {"clips", upToTheLimit(clipSchema()), "With none, all the frames loop."},
            {"states", statesSchema(),
             "The clip that each state plays. One that is left out plays the clip of its name."},
            {"pivot", Schema::row({place, place}),
             "The point of a frame that lies at the entity's position, if not the middle."},
            {"facesLeft", Schema::flag(), "It was painted facing left.", SpriteSheet{}.facesLeft},
        });
}

Schema themeSchema(const AssetPaths& paths) {
    const ThemeTile tile;
    const Schema marks = Schema::object({
        requiredKey("id", tileNumber(), "Its number in the tileset."),
        {"cell", Schema::choice(std::span(cellNames).subspan(1)), "The terrain that it shows.",
         std::string(cellNames[static_cast<std::size_t>(tile.cell)])},
        {"joins", Schema::matching("^[.#]{3} [.#]#[.#] [.#]{3}$"),
         "Three rows from the top, with # for itself and each neighbour that it runs on into.",
         formatJoins(tile.joins)},
        {"weight", Schema::whole(1, ThemeTile::maxWeight),
         "Its share among the tiles that are marked alike.", tile.weight},
    });
    return fileSchema(
        "gantry-theme", 1,
        {artNameKey(),
         requiredKey("tileset", Schema::text().suggesting(paths.list(AssetKind::Tileset)),
                     "What its tiles come from."),
         {"tiles", Schema::listOf(marks), "The tiles that it uses."}});
}

} // namespace gantry
