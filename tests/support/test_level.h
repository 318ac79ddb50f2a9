#pragma once

#include "shared/components/builtin.h"
#include "shared/sim/bodies.h"
#include "shared/sim/compile.h"
#include "shared/sim/simulation.h"

namespace gantry::test {

/// Exact, since every Fixed is a double.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

/// For QCOMPARE.
char* toString(Point point);

/// A level in play, whose entities go by their ids.
class TestGame {
public:
    explicit TestGame(const std::shared_ptr<const Level>& level)
        : simulation_(level), world_(level->start) {}

    /// Plays inputs such as "10 right, 1 grab", and calls `afterTick` after each tick.
    void hold(std::string_view inputs, const std::function<void()>& afterTick = {});
    /// Whether `condition` held after every tick of `inputs`.
    bool always(std::string_view inputs, const std::function<bool()>& condition);

    const Level& level() const { return simulation_.level(); }
    World& world() { return world_; }
    Outcome outcome() const { return world_.progress().outcome; }
    int lives() const { return world_.progress().carried.lives; }

    const Carried& carried() const { return world_.progress().carried; }
    bool isAlive(const EntityId& id) const { return world_.isAlive(entity(id)); }
    /// How many events of this kind there have been.
    int count(EventKind kind) const { return static_cast<int>(std::ranges::count(events_, kind)); }
    /// Where the living copies of a prefab are, in entity order.
    std::vector<Point> spawned(std::string_view prefab) const;

    /// Throws unless `id` was compiled into the World.
    Entity entity(const EntityId& id) const;
    /// Throws if it has none.
    template <class T>
    T& get(const EntityId& id) {
        T* component = world_.get<T>(entity(id));
        return component ? *component : throw std::logic_error(id + " lacks that component");
    }
    Point position(const EntityId& id);
    /// The height of its collider's underside.
    double feet(const EntityId& id) const;
    bool isGrounded(const EntityId& id) { return get<Gravity>(id).grounded; }
    bool isHeld(const EntityId& id) const { return gantry::isHeld(world_, entity(id)); }
    /// Whether its collider overlaps a solid cell, a slope or a fixed collider.
    bool isInsideSolid(const EntityId& id);

private:
    Simulation simulation_;
    World world_;
    std::vector<EventKind> events_;
};

/// A level drawn as text, with the cell (0, 0) at the bottom left.
///
/// Besides the letters of terrain, `P` is the built-in player, `C` a crate, `W` a heavy crate, `B`
/// a block and `G` a goal. Each stands on the floor of its cell, and its letter is its id. Repeats
/// are numbered left to right from the bottom row up: `C`, `C2`, `C3`.
class TestLevel {
public:
    explicit TestLevel(const std::vector<std::string>& rows);

    /// Sets whole components, given as a file's `components`. Makes the entity if it is new.
    TestLevel& with(const EntityId& id, const std::string& components, const EntityId& parent = {});
    /// Puts the entity's centre somewhere, and leaves the rest of its Transform.
    TestLevel& at(const EntityId& id, double x, double y);
    /// Adds a built-in prefab with its centre at (x, y), and with `components` set on it.
    TestLevel& place(const EntityId& id, const std::string& prefab, double x, double y,
                     const std::string& components = "{}");
    /// Makes up a prefab for spawning, from the inside of its list of entities.
    TestLevel& prefab(const std::string& reference, const std::string& entities);
    /// Paints the cells from `low` to `high`, both included.
    TestLevel& fill(GridPoint low, GridPoint high, Cell cell = Cell::Solid);

    Document& document() { return document_; }
    /// Throws if the level has any problem.
    TestGame play() const;

private:
    Document document_;
    std::map<std::string, Document> prefabs_;
};

/// Resolves against the built-in prefabs and `own`, and compiles.
Compiled compileWithBuiltins(const Document& document,
                             const RegistryPtr& registry = builtinRegistry(),
                             const std::map<std::string, Document>& own = {});

} // namespace gantry::test
