#pragma once

#include "shared/core/random.h"
#include "shared/document/document.h"

#include <fmt/format.h>

#include <cmath>

// Levels of any size, which are the same around the origin whatever that size is.

namespace gantry::test {

constexpr int entitiesInRoom = 50;
constexpr GridPoint roomSize{40, 20};

/// As scattered as the ids that the editor makes.
inline EntityId idOfNumber(int number) {
    return fmt::format("{:016x}", Random(static_cast<std::uint64_t>(number)).next());
}

inline EntityRecord recordAt(std::string name, std::string prefab, double x, double y) {
    return {.name = std::move(name),
            .prefab = std::move(prefab),
            .components = {{"Transform", Record{{"position", ValueList{x, y, 0}}}}}};
}

/// Rooms are added along two sides of a growing square.
inline GridPoint cornerOfRoom(int room) {
    const int side = static_cast<int>(std::sqrt(room));
    const int along = room - side * side;
    return {std::min(along, side) * roomSize.x, std::min(2 * side - along, side) * roomSize.y};
}

/// Rooms with a floor, crates, coins, lights, a lift, a switch that works a door, and something
/// hidden. Entity 0 is the player, and entities 10 to 19 are crates at (10.5, 1.5) to (28.5, 1.5).
inline Document levelOfRooms(int entities) {
    constexpr std::array<const char*, 10> firstRow{"marker", "lamp", "light", "smoke",   "switch",
                                                   "door",   "lift", "goal",  "trigger", "barrel"};
    Document level{.layers = {{.id = "ground", .name = "Ground"}}};
    for (int number = 0; number < entities; ++number) {
        const GridPoint corner = cornerOfRoom(number / entitiesInRoom);
        const int row = number % entitiesInRoom / 10;
        const int column = number % 10;
        const std::string kind = number == 0 ? "player"
                                 : row == 0  ? firstRow.at(column)
                                 : row == 1  ? "crate"
                                             : "coin";
        EntityRecord& record = level.entities[idOfNumber(number)] =
            recordAt(fmt::format("{} {}", kind, number), "builtin:" + kind,
                     corner.x + (row == 0 ? 1.5 + column * 4 : 10.5 + column * 2),
                     corner.y + (row == 1 ? 1.5 : 5.5 + row * 2));
        record.hidden = kind == "barrel";
        if (kind == "switch") {
            record.components.set("Signal", Record{{"targets", ValueList{idOfNumber(number + 1)}}});
        }
        for (int x = 0; number % entitiesInRoom == 0 && x < roomSize.x; ++x) {
            level.terrain["ground"].set({corner.x + x, corner.y}, Cell::Solid);
        }
    }
    return level;
}

/// The player, and a chain of crates that starts at (4, 4), each the child of the one before.
inline Document levelOfOneChain(int entities) {
    constexpr int inRow = 300;
    Document level = levelOfRooms(1);
    for (int number = 1; number < entities; ++number) {
        const bool startsRow = number % inRow == 0;
        EntityRecord& record = level.entities[idOfNumber(number)] =
            recordAt(fmt::format("link {}", number), "builtin:crate",
                     startsRow ? -4 * (inRow - 1) : 4, startsRow || number == 1 ? 4 : 0);
        record.parent = number > 1 ? idOfNumber(number - 1) : EntityId();
    }
    return level;
}

} // namespace gantry::test
