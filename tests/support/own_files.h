#pragma once

#include "tests/support/quotes.h"
#include "tests/support/scratch.h"

#include <algorithm>
#include <string>
#include <vector>

// A project with one of Gantry's own files of every kind, in which each names the others.

namespace gantry::test {

struct OwnFile {
    std::string path; ///< From the project's root.
    std::string text; ///< With the values, though not the layout, that saving gives it.
};

inline const std::vector<OwnFile>& ownFiles() {
    const auto file = [](std::string path, const std::string& kind, const std::string& members) {
        return OwnFile{std::move(path), fileText(kind, '\n' + members)};
    };
    static const std::vector<OwnFile> files{
        file("gantry.json", "project",
             "'name': 'Café ł 游戏 🚀', 'start': {'lives': 5, 'power': 1, 'score': 20},\n"
             "'titleMusic': '', 'ending': 'Конец', 'levels': ['уровни/bay.level.json']"),
        file("уровни/bay.level.json", "level",
             "'name': 'Café ł 🚀', 'theme': 'art/moss.theme.json', 'brightness': 2, 'flat': true,\n"
             "'layers': [\n"
             "{'id': 'ground', 'name': 'Sol', 'kind': 'terrain', 'depth': -1, 'opacity': 0.5,\n"
             " 'blocks': [{'origin': [32, 3], 'rows': ['########........................']}]},\n"
             "{'id': 'wall', 'kind': 'art', 'locked': true, 'cellSize': [2, 2], 'offset': [1, 0],\n"
             " 'tilesets': ['art/tiles.tileset.json'],\n"
             " 'tileBlocks': [{'origin': [0, 1], 'rows': ['0 1+2x . 3']}]}],\n"
             "'entities': [\n"
             "{'id': 'box', 'name': 'Ящик', 'parent': 'exit', 'prefab': 'parts/box.prefab.json',\n"
             " 'order': 2, 'hidden': true, 'overrides': {'lid': {'Hitbox': {'size': [2, 1]}}},\n"
             " 'components': {'Transform': {'position': [-2, 3, 0]}}},\n"
             "{'id': 'exit', 'components': {'Goal': {'next': 'уровни/bay.level.json'},\n"
             " 'Transform': {'position': [38.5, 5, 0]}}},\n"
             "{'id': 'hero', 'prefab': 'builtin:player', 'components': {'Walker': {'jumpHold': "
             "12},\n"
             " 'Transform': {'position': [33.5, 4.75, 0]}}}]"),
        file("parts/box.prefab.json", "prefab",
             "'name': 'Boîte', 'group': 'Props', 'entities': [\n"
             "{'id': 'box', 'components': {'Collidable': {},\n"
             " 'Gravity': {'$shared': 'parts/moon.component.json', 'maxFallSpeed': 9},\n"
             " 'Sprite': {'asset': 'art/fox.sheet.json', 'smooth': true}}},\n"
             "{'id': 'lid', 'parent': 'box', 'components': {'Model': {'asset': 'art/tree.obj'}}}]"),
        file("parts/moon.component.json", "component",
             "'name': 'Księżyc', 'component': 'Gravity', 'values': {'acceleration': 20}"),
        file("art/tiles.tileset.json", "tileset",
             "'name': 'Mousse é', 'tileSize': [2, 2], 'image': 'art/été.png', 'columns': 2,\n"
             "'count': 4, 'cut': [1, 1], 'margin': 1, 'spacing': 1, 'offset': [1, -1], 'smooth': "
             "true,\n"
             "'tiles': [{'id': 1, 'frames': [[1, 100], [2, 250]]},\n"
             " {'id': 100, 'image': 'art/été.png', 'source': [0, 0, 4, 8], 'offset': [0, 2]}],\n"
             "'groups': [{'name': 'Rock', 'tiles': [0, 2]}]"),
        file("art/fox.sheet.json", "sheet",
             "'name': 'Лиса', 'image': 'art/été.png', 'frameSize': [4, 4], 'pivot': [2, 3.5],\n"
             "'facesLeft': true, 'states': {'run': 'Trot'},\n"
             "'clips': [{'name': 'Trot', 'from': 0, 'to': 1, 'direction': 'pingpong', 'repeat': "
             "2}],\n"
             "'frames': [{'source': [0, 0, 4, 4]},\n"
             " {'source': [4, 0, 2, 2], 'offset': [1, 1], 'milliseconds': 250, 'turned': true}]"),
        file("art/moss.theme.json", "theme",
             "'name': 'Mech ż', 'tileset': 'art/tiles.tileset.json',\n"
             "'tiles': [{'id': 0, 'joins': '... .## .##', 'weight': 4},\n"
             " {'id': 2, 'joins': '... .#. ...', 'cell': 'ladder'}]"),
        file("replays/bay.replay.json", "replay",
             "'level': 'уровни/bay.level.json', 'fingerprint': '0123456789abcdef',\n"
             "'carried': {'lives': 2, 'power': 1, 'score': 7}, 'outcome': 'playing',\n"
             "'inputs': '10 right', 'hashes': [[10, '94df498f675d0f7b']], 'path': [[0, 33.5, "
             "4.75]]"),
        file("art/tree.obj.import.json", "model-import",
             "'scale': 2.5, 'up': '+z', 'facing': '-x', 'pivot': 'bottom', 'inPlace': true,\n"
             "'clips': {'run': 'Бег'}, 'parts': ['été.png']")};
    return files;
}

/// The picture, which should be 8 by 8 pixels, matters only to what decodes it.
inline void writeOwnFiles(const Scratch& scratch, const Path& folder, std::string_view png = {}) {
    for (const OwnFile& file : ownFiles()) {
        scratch.write(folder / file.path, file.text);
    }
    scratch.write(folder / "art/été.png", png);
    scratch.write(folder / "art/tree.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
}

} // namespace gantry::test
