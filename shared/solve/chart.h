#pragma once

#include "shared/sim/level.h"

#include <vector>

namespace gantry::solver {

/// How far one place is from each square of a Chart.
using DistanceField = std::vector<int>;

/// The edge of a floor that is too high to jump onto, but not too high for a pile of crates.
struct Ledge {
    GridPoint top;  ///< Where a player would stand on it,
    GridPoint foot; ///< and under it.
};

/// A rough map of a level, for guessing how far apart two places are. It knows walls, floors, how
/// high the player jumps, and teleporters. It only orders the search, so being wrong costs time
/// and never a route.
class Chart {
public:
    /// What it costs to cross one square of solid terrain.
    static constexpr int throughWall = 1 << 15;

    explicit Chart(const Level& level);

    /// Around everything in the level, with room to spare.
    const Box& bounds() const { return bounds_; }
    DistanceField fieldTo(const Box& place) const;
    int distance(const DistanceField& field, Vec2 from) const;
    /// The lowest first.
    std::vector<Ledge> ledges() const;

private:
    struct Square {
        int solidCells = 0;
        bool isFloor = false; ///< Something in it can be stood on.
        bool isHazard = false;
        int height = 0; ///< In cells, above the nearest floor.
        int toRise = 0; ///< What it costs to leave it upwards,
        int toPass = 0; ///< and any other way.
    };

    std::size_t indexAt(Vec2 point) const;
    std::vector<std::size_t> indicesIn(const Box& area) const;
    void drawTerrain(const Level& level);
    void drawEntities(const Level& level);
    void price(const World& start);

    Box bounds_;
    int side_ = 1; ///< Of a square, in cells. It is more than one only in a vast level.
    int columns_ = 0;
    int rows_ = 0;
    std::optional<int> jumpHeight_;
    std::vector<Square> squares_;
    std::multimap<std::size_t, std::size_t> entrances_; ///< Of teleporters, by where they lead.
};

} // namespace gantry::solver
