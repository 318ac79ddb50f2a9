#pragma once

// These are apart from their test because moc misreads a raw string that holds a colour.

namespace gantry::test::art {

constexpr const char* untidy = R"({"format": "gantry-level", "version": 1, "layers": [
  {"tileBlocks": [{"origin": [30, -2], "rows": ["7  . 1:0+2:9dx . .", "", " . 12y"]}],
   "id": "w", "kind": "art", "tilesets": ["a", "b"], "tint": "#FF8000", "visible": false, "mood": 1,
   "parallax": [0.5, 1], "offset": [0, -2.25], "cellSize": [2, 2], "opacity": 0.5, "locked": true}]})";

constexpr const char* canonical = R"({
  "format": "gantry-level",
  "version": 1,
  "layers": [
    {
      "id": "w",
      "kind": "art",
      "cellSize": [2, 2],
      "locked": true,
      "mood": 1,
      "offset": [0, -2.25],
      "opacity": 0.5,
      "parallax": [0.5, 1],
      "tilesets": ["a", "b"],
      "tint": "#ff8000",
      "visible": false,
      "tileBlocks": [
        {
          "origin": [0, -2],
          "rows": [
            ". . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 12y"
          ]
        },
        {
          "origin": [0, 0],
          "rows": [
            ". . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 7"
          ]
        },
        {
          "origin": [32, 0],
          "rows": [
            "0+2:9xd"
          ]
        }
      ]
    }
  ],
  "entities": []
}
)";

/// As it was saved before any of these keys had a meaning.
constexpr const char* older = R"({
  "format": "gantry-level",
  "version": 1,
  "layers": [
    {
      "id": "g",
      "kind": "terrain",
      "locked": true,
      "notes": "x",
      "opacity": 80,
      "visible": true,
      "blocks": []
    },
    {
      "id": "p",
      "kind": "art",
      "blocks": "any",
      "tint": 7
    }
  ],
  "entities": [
    {
      "id": "a",
      "hidden": false,
      "order": 0,
      "components": {}
    }
  ]
}
)";

constexpr const char* tilesetText = R"({
  "format": "gantry-tileset",
  "version": 1,
  "name": "Cave",
  "tileSize": [16, 8],
  "columns": 3,
  "author": "Ann",
  "colourKey": "#ff00ff",
  "count": 6,
  "cut": [16, 24],
  "image": "cave.png",
  "margin": 1,
  "offset": [0, 4],
  "spacing": 2,
  "tiles": [
    {"frames": [[1, 100], [40, 250]], "id": 1},
    {"id": 40, "image": "tree.png", "offset": [-3, 1], "source": [5, 6, 70, 80]}
  ],
  "groups": [
    {"name": "Rock", "tiles": [0, 2]}
  ]
}
)";

} // namespace gantry::test::art
