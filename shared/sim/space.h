#pragma once

#include "shared/components/attachment.h"
#include "shared/sim/bodies.h"
#include "shared/sim/body_index.h"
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

/// A body's place in the order of Turns.
struct BodyTurn {
    std::uint64_t rank = 0;
    Entity entity;

    auto operator<=>(const BodyTurn&) const = default;
};

/// What one Space leaves for the next. If that is given the same World, it indexes only what has
/// been written since.
struct SpaceMemory {
    BodyIndex bodies;
    WriteLog log;
    std::size_t comparisons = 0; ///< Of boxes, in searches through the latest Space.
    std::vector<BodyTurn> turns;
    std::vector<BodyTurn> spareTurns;
};

/// Answers "what is in the way?" for one tick. It holds no state of the game: it watches the
/// World's writes, keeps an index of its colliders in step with them, and stirs the bodies that
/// they disturb. A World has one Space at a time.
class Space {
public:
    Space(const Level& level, World& world, SpaceMemory& memory);
    Space(const Space&) = delete;
    Space& operator=(const Space&) = delete;
    ~Space();

    World& world() const { return world_; }
    SpaceMemory& memory() const { return memory_; }
    /// How many cells and bodies it has looked at so far, by which a script's calls are priced. So
    /// what a question adds depends on the World alone, and never on the index's history.
    std::int64_t looks() const { return looks_; }

    /// Takes in the World's writes so far. Every question does this first.
    void catchUp() const {
        if (writesRead_ != memory_.log.writes.size()) {
            readWrites();
        }
    }
    /// The same, where no pointer into the World is held. It also finds what was written through
    /// one that had been kept across a question.
    void settle() {
        if (!memory_.log.writes.empty()) {
            rereadWrites();
        }
    }

    /// The same box as colliderOf(), without working it out. Null if there is none.
    const Box* boxOf(Entity entity) const {
        const BodyIndex::Body* body = bodyOf(entity);
        return body ? &body->box : nullptr;
    }

    /// Calls `visit(GridPoint, Cell, const Terrain&)` for each cell that touches `area`.
    template <class Visit>
    void eachCell(const Box& area, Visit visit) const {
        const auto before = [](Fixed place) { return (place.raw() - 1) >> Fixed::fractionBits; };
        for (const TerrainLayer& layer : level_.terrain) {
            layer.eachCell({before(area.min.x), before(area.min.y)},
                           {area.max.x.floor(), area.max.y.floor()},
                           [&](GridPoint place, Cell cell) {
                               ++looks_;
                               visit(place, cell, layer.cells);
                           });
        }
    }

    /// Calls `visit(const Obstacle&)` for each body of the World that touches `area`, other than
    /// `movers` and what is attached to them.
    template <class Visit>
    void eachBody(const Box& area, Movers movers, Visit visit) const {
        catchUp();
        memory_.comparisons += memory_.bodies.query(area, [&](const BodyIndex::Body& body) {
            ++looks_;
            if (!isAmong(movers, body.entity)) {
                visit(Obstacle{.box = body.box, .entity = body.entity});
            }
        });
    }

    /// The same, once or more, for what never moves: cells and scenery.
    template <class Visit>
    void eachFixture(const Box& area, Visit visit) const {
        eachSolidCell(area, visit);
        if (hasScenery_) {
            eachScenery(area, visit);
        }
    }

    /// The same for both.
    template <class Visit>
    void eachObstacle(const Box& area, Movers movers, Visit visit) const {
        eachFixture(area, visit);
        eachBody(area, movers, visit);
    }

    /// How far `box` can go. The whole path is tested, so no speed passes through anything.
    Sweep sweep(const Box& box, Axis axis, Fixed distance, Movers movers,
                OneWays oneWays = OneWays::Stop) const {
        return axis == Axis::X ? sweepAlong<Axis::X>(box, distance, movers, oneWays)
                               : sweepAlong<Axis::Y>(box, distance, movers, oneWays);
    }
    /// What a sweep down would meet at once, if that needs no search. It needs none when the body
    /// stands wholly on `support` and nothing overlaps that, since any other ground would have to.
    std::optional<Obstacle> soleGround(Movers movers, Entity support) const {
        const BodyIndex::Body* ground = bodyOf(support);
        const Box* box = ground && ground->isAlone ? boxOf(movers.body) : nullptr;
        if (!box || isAmong(movers, support)) {
            return std::nullopt;
        }
        ++memory_.comparisons;
        if (box->min.y != ground->box.max.y || box->min.x < ground->box.min.x ||
            box->max.x > ground->box.max.x) {
            return std::nullopt;
        }
        return Obstacle{.box = ground->box, .entity = support};
    }
    bool isFree(const Box& box, Movers movers) const;
    /// Whether a body is inside anything but its own load. If nothing overlaps it at all, that is
    /// remembered until it changes or something comes.
    bool isStuck(Entity entity) const {
        const BodyIndex::Body* body = bodyOf(entity);
        return body && !body->isAlone && isFoundStuck(*body);
    }
    bool isClearOfFixtures(const Box& box) const;
    /// The bodies whose edge `entity` touches on one side, each once and in order.
    std::vector<Entity> touching(Entity entity, Axis axis, int direction) const;

    /// Moves an entity with no test for collisions.
    void shift(Entity entity, Vec2 offset);

private:
    template <class Visit>
    void eachSolidCell(const Box& area, Visit& visit) const {
        eachCell(area, [&](GridPoint place, Cell cell, const Terrain& terrain) {
            if (cell == Cell::Ladder && terrain.at({place.x, place.y + 1}) != Cell::Ladder) {
                visit(Obstacle{.box = cellBox(place), .shape = Cell::OneWay});
            } else if (cell != Cell::Ladder && cell != Cell::Hazard) {
                visit(Obstacle{.box = cellBox(place), .shape = cell});
            }
        });
    }

    template <class Visit>
    [[gnu::noinline]] void eachScenery(const Box& area, Visit& visit) const {
        level_.sceneryColliders.query(area, [&](Entity entity) {
            ++looks_;
            if (const auto box = colliderOf(level_.scenery, entity); box && box->touches(area)) {
                visit(Obstacle{.box = *box});
            }
        });
    }

    /// Passes over the cells that only touch `box`.
    template <class Visit>
    void eachFixtureIn(const Box& box, Visit& visit) const;

    /// Whether it is one of `movers`, or is attached to one.
    bool isAmong(Movers movers, Entity entity) const {
        if (movers.includes(entity)) {
            return true;
        }
        const auto* attachment = reinterpret_cast<const Attachment*>(attachments_.find(entity));
        return attachment && movers.includes(attachment->anchor);
    }

    const BodyIndex::Body* bodyOf(Entity entity) const {
        catchUp();
        const BodyIndex::Body* body = memory_.bodies.find(entity.index);
        return body && body->entity == entity ? body : nullptr;
    }
    bool isFoundStuck(const BodyIndex::Body& body) const;

    template <Axis Along>
    Sweep sweepAlong(const Box& box, Fixed distance, Movers movers, OneWays oneWays) const;

    void readWrites() const;
    void rereadWrites();
    void indexAll() const;
    /// Whether its collider had changed.
    bool reindex(std::uint32_t index) const;
    void disturb(const Box& box) const;

    const Level& level_;
    World& world_;
    SpaceMemory& memory_;
    const Pool& attachments_;
    bool hasScenery_;
    mutable std::size_t writesRead_ = 0;
    mutable std::int64_t looks_ = 0;
};

} // namespace gantry
