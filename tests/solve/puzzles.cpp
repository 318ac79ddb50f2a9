#include "tests/solve/puzzles.h"

#include <fmt/format.h>

namespace gantry::test {
namespace {

/// Lays a level down from its start to its end, in columns that count from the start.
class Builder {
public:
    explicit Builder(std::uint64_t seed) : random_(seed), isMirrored_(seed % 2 == 1) {
        fill(-1, -1, 0, tallWall);
        floor(2);
        place("P", "player", 0.75);
        floor(between(2, 4));
    }

    Generated build(Puzzle puzzle) && {
        switch (puzzle) {
        case Puzzle::Gaps:
        case Puzzle::Ledges:
            for (int count = 0; count < 3; ++count) {
                column_ += puzzle == Puzzle::Gaps ? between(3, 6) : 0;
                ground_ += puzzle == Puzzle::Ledges ? between(2, 3) : 0;
                floor(between(2, 4));
            }
            break;
        case Puzzle::CrateAsStep:
            cratesBeforeLedge({"crate"}, 4);
            break;
        case Puzzle::PushedCrate:
            cratesBeforeLedge({"heavy-crate"}, 4);
            break;
        case Puzzle::StackedCrates:
            cratesBeforeLedge({"crate", "crate"}, 5);
            break;
        case Puzzle::CrateOnPlate:
            need("plate", "pressure-plate", 0.125, opensDoor);
            floor(between(2, 4));
            need("crate", "crate", 0.5);
            floor(between(8, 10));
            door("door");
            break;
        case Puzzle::ThrownCrate:
            plateBeyondHazards();
            break;
        case Puzzle::KeyAndDoor:
            fill(column_ - 1, column_, ground_ + 2, ground_ + 2, Cell::OneWay);
            need("key", "key", 6);
            floor(between(3, 8));
            door("locked-door");
            break;
        case Puzzle::SwitchAndDoor:
            need("switch", "switch", 0.75, opensDoor);
            floor(between(3, 8));
            door("door");
            break;
        case Puzzle::Lift:
            lift();
            break;
        }
        floor(4);
        place("G", "goal", 1);
        const GridPoint goal{cellOf(column_ - 1), ground_};
        floor(3);
        return {std::move(level_), goal, std::move(needed_)};
    }

private:
    static constexpr int tallWall = 14;
    static constexpr const char* opensDoor = R"({"Signal": {"targets": ["door"]}})";

    int between(int low, int high) { return random_.between(low, high); }
    int cellOf(int column) const { return isMirrored_ ? -1 - column : column; }

    void fill(int first, int last, int bottom, int top, Cell cell = Cell::Solid) {
        level_.fill({std::min(cellOf(first), cellOf(last)), bottom},
                    {std::max(cellOf(first), cellOf(last)), top}, cell);
    }
    void floor(int length) {
        fill(column_, column_ + length - 1, -1, ground_ - 1);
        column_ += length;
    }
    /// Over the latest column, with its centre `height` above the ground.
    void place(const EntityId& id, const char* prefab, double height,
               const std::string& components = "{}") {
        level_.place(id, prefab, cellOf(column_ - 1) + 0.5, ground_ + height, components);
    }
    void need(const EntityId& id, const char* prefab, double height,
              const std::string& components = "{}") {
        place(id, prefab, height, components);
        needed_.push_back(id);
    }

    void cratesBeforeLedge(std::initializer_list<const char*> prefabs, int height) {
        for (const char* prefab : prefabs) {
            need(fmt::format("crate{}", needed_.size()), prefab, 0.5);
            floor(between(2, 3));
        }
        // Too far to jump to the ledge from where the crates lie.
        floor(between(5, 7));
        ground_ += height;
    }

    void door(const char* prefab) {
        place("door", prefab, 1.5);
        fill(column_ - 1, column_ - 1, ground_ + 3, tallWall);
    }

    /// The plate lies behind the start, far out among hazards.
    void plateBeyondHazards() {
        fill(-1, -1, 0, 3, Cell::Empty);
        fill(-11, -1, -1, -1);
        fill(-11, -11, 0, 3);
        fill(-11, -1, 4, 4);
        fill(-10, -1, 0, 0, Cell::Hazard);
        level_.place("plate", "pressure-plate", cellOf(-7) + 0.5, 0.125,
                     R"({"Signal": {"targets": ["door"]}, "Hitbox": {"size": [6, 0.25]}})");
        need("crate", "crate", 0.5);
        floor(between(3, 6));
        door("door");
    }

    void lift() {
        const int rise = between(6, 9);
        fill(column_, column_ + 2, -2, -2);
        column_ += 2;
        need("lift", "lift", -0.25,
             fmt::format(R"({{"PathFollower": {{"points": [[0, {}]], "speed": {}}}}})", rise,
                         between(2, 5)));
        column_ += 1;
        ground_ += rise;
    }

    Random random_;
    bool isMirrored_;
    TestLevel level_{std::vector<std::string>()};
    int column_ = 0; ///< The next to be laid.
    int ground_ = 0; ///< The height that the player stands at there.
    std::vector<EntityId> needed_;
};

} // namespace

Generated generate(Puzzle puzzle, std::uint64_t seed) {
    return Builder(seed).build(puzzle);
}

void wallOffGoal(Generated& generated) {
    const auto [x, y] = generated.goal;
    generated.level.fill({x - 2, y}, {x + 2, y + 3}).fill({x - 1, y}, {x + 1, y + 2}, Cell::Empty);
}

} // namespace gantry::test
