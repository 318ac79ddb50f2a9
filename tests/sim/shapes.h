#pragma once

#include "shared/document/document.h"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <string_view>

// Levels of any size, in the shapes that strain the simulation. Tests count the work that they
// take, and benchmarks time it.

namespace gantry::test {

/// Adds entities whose ids are in the order that they come in.
class ShapeMaker {
public:
    /// With a floor under y = 0 between these columns.
    ShapeMaker(int left, int right) {
        document_.layers.push_back({.id = "ground"});
        for (int x = left; x <= right; ++x) {
            document_.terrain["ground"].set({x, -1}, Cell::Solid);
        }
    }

    static EntityId idOf(std::size_t number) { return fmt::format("{:07}", number); }

    EntityRecord& add(const std::string& prefab, double x, double y) {
        EntityRecord& entity = document_.entities[idOf(document_.entities.size())];
        entity.prefab = "builtin:" + prefab;
        entity.components.recordAt("Transform").set("position", ValueList{x, y, 0});
        return entity;
    }
    EntityRecord& add(const std::string& prefab, double x, double y, double width, double height) {
        EntityRecord& entity = add(prefab, x, y);
        entity.components.recordAt("Collidable").set("size", ValueList{width, height});
        return entity;
    }

    Document take() { return std::move(document_); }

private:
    Document document_;
};

constexpr int stackHeight = 10;
constexpr int stackPitch = 2;
constexpr double dropGap = 0.1;

/// The centre of a crate of stacksOfTen(), as it starts.
inline std::pair<double, double> cratePlace(int number) {
    const int stack = number / stackHeight;
    return {stack * stackPitch + 0.5, (number % stackHeight + 1) * (1 + dropGap) - 0.5};
}

/// The room to the left of the stacks, in cells.
constexpr int runway = 64;

inline ShapeMaker stacksOfTen(int crates) {
    ShapeMaker maker(-runway, crates / stackHeight * stackPitch);
    for (int crate = 0; crate < crates; ++crate) {
        maker.add("crate", cratePlace(crate).first, cratePlace(crate).second);
    }
    return maker;
}

inline Document stacksAndPlayer(int crates) {
    ShapeMaker maker = stacksOfTen(crates);
    maker.add("player", -runway / 2.0, 0.75);
    return maker.take();
}

/// It rides on a conveyor, so that the whole of it moves.
inline Document oneStack(int crates) {
    ShapeMaker maker(0, 0);
    maker.add("conveyor", 0, 0.5, 64, 1);
    for (int crate = 0; crate < crates; ++crate) {
        maker.add("crate", 0, crate + 1.5);
    }
    return maker.take();
}

/// For a player who holds right.
inline Document pushChain(int crates) {
    ShapeMaker maker(-1, crates + runway);
    maker.add("player", -0.375, 0.75);
    for (int crate = 0; crate < crates; ++crate) {
        maker.add("heavy-crate", crate + 0.5, 0.5);
    }
    return maker.take();
}

/// A lift as wide as the level, rising with a row of crates.
inline Document hugeCollider(int crates) {
    ShapeMaker maker(0, 0);
    maker.add("lift", crates, 500, crates * 2, 1000);
    for (int crate = 0; crate < crates; ++crate) {
        maker.add("crate", crate * 2 + 0.5, 1000.5);
    }
    return maker.take();
}

/// They fly along lanes, between rows of things that they could hurt.
inline Document bullets(int shots) {
    constexpr int perLane = 100;
    ShapeMaker maker(0, 0);
    for (int shot = 0; shot < shots; ++shot) {
        const int lane = shot / perLane;
        maker.add("bolt", shot % perLane, lane * 4 + 1);
        if (shot % 10 == 0) {
            maker.add("breakable-block", shot % perLane, lane * 4 + 3);
        }
    }
    return maker.take();
}

/// Each block is the child of the one before, and the first is a lift's.
inline Document deepHierarchy(int depth) {
    ShapeMaker maker(0, 0);
    maker.add("lift", 0, 2);
    for (int level = 0; level < depth; ++level) {
        maker.add("block", 2, 0).parent = ShapeMaker::idOf(level);
    }
    return maker.take();
}

/// A square heap of crates so small that 16,384 fit in a cell.
inline Document packedSolids(int crates) {
    constexpr double size = 1.0 / 128;
    const auto side = static_cast<int>(std::sqrt(crates));
    ShapeMaker maker(0, 8);
    for (int crate = 0; crate < crates; ++crate) {
        const int row = crate / side;
        maker.add("crate", (crate % side + 0.5) * size, (row + 0.5) * size, size, size);
    }
    return maker.take();
}

/// As many turrets of the player's side as targets: a row of each, all in range of each other.
inline Document turretsAndTargets(int turrets) {
    ShapeMaker maker(0, 0);
    for (int turret = 0; turret < turrets; ++turret) {
        Record& seeker = maker.add("marker", turret / 16.0, 2).components;
        seeker.set("Turret", Record{{"range", 1000}});
        seeker.set("Team", Record{{"side", "player"}});
        maker.add("marker", turret / 16.0, 5).components.set("Health", Record{});
    }
    return maker.take();
}

struct Shape {
    std::string_view name;
    Document (*make)(int count);
};

inline constexpr std::array awkwardShapes{
    Shape{"oneStack", oneStack},
    Shape{"pushChain", pushChain},
    Shape{"hugeCollider", hugeCollider},
    Shape{"bullets", bullets},
    Shape{"deepHierarchy", deepHierarchy},
    Shape{"packedSolids", packedSolids},
    Shape{"turretsAndTargets", turretsAndTargets},
};

} // namespace gantry::test
