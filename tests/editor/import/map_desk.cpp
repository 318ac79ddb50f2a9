#include "tests/editor/import/map_desk.h"

#include "shared/asset/image_file.h"
#include "shared/format/document_file.h"
#include "shared/format/json_writer.h"
#include "shared/play/level_file.h"
#include "tests/editor/import/importing.h"
#include "tests/support/quotes.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry::test {
namespace {

std::string linesOf(const Problems& problems) {
    std::string lines;
    for (const Problem& problem : problems) {
        lines += problem.message + '\n';
    }
    return lines;
}

} // namespace

MapDesk::MapDesk() {
    folder_.write("game/gantry.json", doubleQuoted("{'format': 'gantry-project', 'version': 1}"));
    QImage tiles(2, 2, QImage::Format_RGB32);
    for (int index = 0; const QRgb colour : {0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff}) {
        tiles.setPixel(index % 2, index / 2, colour);
        ++index;
    }
    paint("tiles.png", tiles.scaled(32, 32));
}

Path MapDesk::write(const std::string& name, std::string text) const {
    return folder_.write("maps/" + name, doubleQuoted(std::move(text)));
}

void MapDesk::paint(const std::string& name, const QImage& image) const {
    must(writePng(write(name, ""), image));
}

void MapDesk::edit(const std::string& path, std::string from, std::string to) const {
    std::string text = must(readFile(root() / path));
    from = doubleQuoted(std::move(from));
    text.replace(text.find(from), from.size(), doubleQuoted(std::move(to)));
    must(writeFileAtomically(root() / path, text));
}

ImportRequest MapDesk::requestFor(const Path& source) const {
    return {.source = source, .project = must(openProject(root()))};
}

Result<Import> MapDesk::import(const Path& source) const {
    return prepareAndCommit(requestFor(source));
}

Document MapDesk::level(const std::string& text) const {
    return read(must(import(write("map.tmx", text))).levels.at(0));
}

Document MapDesk::read(const std::string& path) const {
    return must(readDocument(must(SourceText::read(root() / path)), DocumentKind::Level)).document;
}

std::string MapDesk::check(const std::string& path) const {
    return linesOf(must(loadLevel(root() / path, AssetPaths(root()))).problems);
}

std::string tmx(int width, int height, const std::string& content, const std::string& tiles,
                const std::string& attributes) {
    return fmt::format("<map orientation='orthogonal' width='{}' height='{}' tilewidth='16' "
                       "tileheight='16' {}><tileset firstgid='1' name='tiles' tilewidth='16' "
                       "tileheight='16'><image source='tiles.png'/>{}</tileset>{}</map>",
                       width, height, attributes, tiles, content);
}

std::string csvLayer(int id, const std::string& name, const std::string& cells,
                     const std::string& attributes) {
    return fmt::format("<layer id='{}' name='{}' {}><data encoding='csv'>{}</data></layer>", id,
                       name, attributes, cells);
}

std::string terrainRows(const Document& level, int width, int height) {
    std::string rows;
    for (int y = height - 1; y >= 0; --y) {
        for (int x = 0; x < width; ++x) {
            rows += cellLetter(level.cellsOf("terrain").at({x, y}));
        }
        rows += y > 0 ? "/" : "";
    }
    return rows;
}

std::string artRows(const Document& level, const LayerId& layer, int width, int height) {
    std::vector<std::string> words;
    for (int y = height - 1; y >= 0; --y) {
        for (int x = 0; x < width; ++x) {
            const TileStack stack = level.tilesOf(layer).at({x, y});
            const Tile tile = stack.empty() ? Tile{} : stack.front();
            words.push_back(tile ? fmt::format("{}{}{}{}", static_cast<int>(tile.index),
                                               tile.flipX ? "x" : "", tile.flipY ? "y" : "",
                                               tile.flipDiagonal ? "d" : "")
                                 : ".");
        }
        if (y > 0) {
            words.emplace_back("/");
        }
    }
    return fmt::format("{}", fmt::join(words, " "));
}

std::string fieldsOf(const Document& level, const EntityId& id, std::string_view component) {
    const Value* fields = level.entities.at(id).components.find(component);
    std::string text = fields ? toJson(*fields) : "";
    std::ranges::replace(text, '"', '\'');
    return text;
}

std::string warningsOf(const Import& import) {
    return linesOf(import.warnings);
}

} // namespace gantry::test
