#pragma once

#include "shared/components/attachment.h"
#include "shared/sim/bodies.h"
#include "shared/sim/level.h"
#include "shared/sim/obstacle.h"

namespace gantry {

/// How far a sweep got, and what stopped it.
struct Sweep {
    Fixed distance;
    std::optional<Obstacle> obstacle; ///< Set if the sweep ended in contact.
};

/// Up to two entities that move together, and so are not in each other's way.
struct Movers {
    Entity body;
    Entity load;

    bool includes(Entity entity) const { return entity == body || entity == load; }
};

/// Whether one-way platforms stop a sweep downwards.
enum class OneWays : std::uint8_t { Stop, Pass };

/// Answers "what is in the way?" for one tick. It holds no state of the game: boxes are read from
/// the World as they are needed, and its grid is only an index.
class Space {
public:
    /// Indexes the World's colliders into `grid`, which is borrowed for its memory.
    Space(const Level& level, World& world, BoxGrid& grid);

    World& world() const { return world_; }
    /// How many cells and bodies it has looked at so far, by which a script's calls are priced.
    std::int64_t looks() const { return looks_; }

    /// Calls `visit(GridPoint, Cell, const Terrain&)` for each cell that touches `area`.
    template <class Visit>
    void eachCell(const Box& area, Visit visit) const {
        const Box wider = area.grown({Fixed::epsilon(), Fixed::epsilon()});
        for (const TerrainLayer& layer : level_.terrain) {
            layer.cells.eachCell({wider.min.x.floor(), wider.min.y.floor()},
                                 {area.max.x.floor(), area.max.y.floor()},
                                 [&](GridPoint place, Cell cell) {
                                     ++looks_;
                                     visit(place, cell, layer.cells);
                                 });
        }
    }

    /// Calls `visit(const Obstacle&)`, once or more, for each body of the World that touches
    /// `area`, other than `movers` and what is attached to them.
    template <class Visit>
    void eachBody(const Box& area, Movers movers, Visit visit) const {
        grid_.query(area, [&](Entity entity) {
            ++looks_;
            const auto box = movers.includes(entity) ? std::nullopt : colliderOf(world_, entity);
            if (box && box->touches(area)) {
                const auto* attachment = world_.get<Attachment>(entity);
                if (!attachment || !movers.includes(attachment->anchor)) {
                    visit(Obstacle{.box = *box, .entity = entity});
                }
            }
        });
    }

    /// The same for what never moves: cells and scenery.
    template <class Visit>
    void eachFixture(const Box& area, Visit visit) const {
        eachCell(area, [&](GridPoint place, Cell cell, const Terrain& terrain) {
            if (cell == Cell::Ladder && terrain.at({place.x, place.y + 1}) != Cell::Ladder) {
                visit(Obstacle{.box = cellBox(place), .shape = Cell::OneWay});
            } else if (cell != Cell::Ladder && cell != Cell::Hazard) {
                visit(Obstacle{.box = cellBox(place), .shape = cell});
            }
        });
        level_.sceneryColliders.query(area, [&](Entity entity) {
            ++looks_;
            if (const auto box = colliderOf(level_.scenery, entity); box && box->touches(area)) {
                visit(Obstacle{.box = *box});
            }
        });
    }

    /// The same for both.
    template <class Visit>
    void eachObstacle(const Box& area, Movers movers, Visit visit) const {
        eachFixture(area, visit);
        eachBody(area, movers, visit);
    }

    /// How far `box` can go. The whole path is tested, so no speed passes through anything.
    Sweep sweep(const Box& box, Axis axis, Fixed distance, Movers movers,
                OneWays oneWays = OneWays::Stop) const;
    bool isFree(const Box& box, Movers movers) const;
    bool isClearOfFixtures(const Box& box) const;
    /// The bodies whose edge `entity` touches on one side, each once and in order.
    std::vector<Entity> touching(Entity entity, Axis axis, int direction) const;

    /// Moves an entity with no test for collisions. Every change of position goes through here.
    void shift(Entity entity, Vec2 offset);
    /// Makes a collider that is new, or has changed other than by shift(), findable at `box`.
    void index(Entity entity, const Box& box) { grid_.insert(entity, box); }

private:
    const Level& level_;
    World& world_;
    BoxGrid& grid_;
    mutable std::int64_t looks_ = 0;
};

} // namespace gantry
