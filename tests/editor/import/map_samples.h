#pragma once

#include <string_view>

// The same small map in each format, with single quotes for double ones.

namespace gantry::test {

constexpr std::string_view sampleTmx =
    "<?xml version='1.0' encoding='UTF-8'?>\n"
    "<map orientation='orthogonal' width='3' height='2' tilewidth='16' tileheight='16'>\n"
    " <tileset firstgid='1' source='sets/tiles.tsx'/>\n"
    " <layer id='1' name='Ground' visible='1'>\n"
    "  <data encoding='csv'>0,0,0,\n1,2,3</data>\n"
    " </layer>\n"
    " <objectgroup id='2' name='Вещи'>\n"
    "  <object id='1' name='Café' x='8.5' y='4'><properties>\n"
    "   <property name='note'>one\ntwo</property>\n"
    "   <property name='to' type='object' value='2'/>\n"
    "  </properties></object>\n"
    "  <object id='2' template='sets/urn.tx' x='16' y='16'/>\n"
    " </objectgroup>\n"
    "</map>";

constexpr std::string_view sampleTsx =
    "<?xml version='1.0' encoding='UTF-8'?>\n"
    "<tileset name='tiles' tilewidth='16' tileheight='16'>\n <image source='../tiles.png'/>\n"
    "</tileset>";

constexpr std::string_view sampleTx =
    "<?xml version='1.0' encoding='UTF-8'?>\n"
    "<template>\n <object name='Ürn' width='16' height='1'/>\n</template>";

constexpr std::string_view sampleTmj =
    "{\n'width': 3, 'height': 2, 'tilewidth': 16, 'tileheight': 16,\n"
    "'tilesets': [{'firstgid': 1, 'source': 'sets/tiles.tsx'}],\n"
    "'layers': [\n"
    " {'id': 1, 'name': 'Ground', 'type': 'tilelayer', 'data': [0,0,0,\n1,2,3]},\n"
    " {'id': 2, 'name': 'Вещи', 'type': 'objectgroup', 'objects': [\n"
    "  {'id': 1, 'name': 'Café', 'x': 8.5, 'y': 4, 'properties': [\n"
    "   {'name': 'note', 'value': 'one\\ntwo'}, {'name': 'to', 'type': 'object', 'value': 2}]},\n"
    "  {'id': 2, 'template': 'sets/urn.tx', 'x': 16, 'y': 16}]}]\n}";

constexpr std::string_view sampleLdtk =
    "{\n'jsonVersion': '1.5.3', 'defs': {'tilesets': [\n"
    " {'uid': 1, 'identifier': 'Скалы', 'relPath': 'sets/../tiles.png', 'pxWid': 32, 'pxHei': 32}"
    "]},\n'levels': [{'identifier': 'map', 'iid': 'a', 'pxWid': 48, 'pxHei': 32,\n"
    " 'layerInstances': [\n"
    "  {'__identifier': 'Things', '__type': 'Entities', '__gridSize': 16, 'entityInstances': [\n"
    "   {'__identifier': 'Café', 'iid': 'b', 'px': [8.5, 4], 'fieldInstances': [\n"
    "    {'__identifier': 'n', '__type': 'Int', '__value': 1}]}]},\n"
    "  {'__identifier': 'Walls', '__type': 'IntGrid', '__gridSize': 16, '__cWid': 3, '__cHei': 2,\n"
    "   'visible': true, '__tilesetDefUid': 1, 'intGridCsv': [0,0,0,\n1,1,1],\n"
    "   'gridTiles': [{'px': [0, 16], 'src': [16, 0], 'f': 1}]}]}]\n}";

constexpr std::string_view sampleAseprite =
    "{\n'frames': {\n"
    " 'map 9.png': {'frame': {'x': 0, 'y': 0, 'w': 16, 'h': 16}, 'duration': 1},\n"
    " 'map 10.png': {'frame': {'x': 16, 'y': 0, 'w': 16, 'h': 16}, 'duration': 50}},\n"
    "'meta': {'image': 'sets/../tiles.png', 'frameTags': [{'name': 'Бег', 'from': 0, 'to': 1}]}\n}";

} // namespace gantry::test
