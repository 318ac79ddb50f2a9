#pragma once

namespace gantry::test {

/// A floor with a hazard and a one-way platform, a player, a crate with no look, and a goal.
constexpr const char* exampleLevel = R"({
  "format": "gantry-level",
  "version": 1,
  "name": "Loading bay",
  "layers": [
    {"id": "ground", "name": "Ground", "kind": "terrain", "blocks": [
      {"origin": [0, 0], "rows": [
        "......---.......",
        "................",
        "................",
        "########^^######"]}]}
  ],
  "entities": [
    {"id": "hero", "name": "Hero", "prefab": "builtin:player",
     "components": {"Transform": {"position": [1.5, 2, 0]}}},
    {"id": "box", "name": "Crate", "components": {
      "Transform": {"position": [3.5, 4, 0]}, "Collidable": {"size": [1, 1]},
      "Gravity": {}, "Pickupable": {}}},
    {"id": "exit", "name": "Exit", "prefab": "builtin:goal",
     "components": {"Transform": {"position": [14.5, 2, 0]}}}
  ]
})";

} // namespace gantry::test
