#include "tests/support/test_level.h"

#include "shared/components/spawned.h"
#include "shared/project/project.h"
#include "shared/replay/inputs.h"
#include "shared/sim/space.h"
#include "tests/support/documents.h"
#include "tests/support/scratch.h"

#include <fmt/format.h>

namespace gantry::test {
namespace {

constexpr const char* ground = "ground";

struct Piece {
    const char* prefab;
    double height;
};

Piece pieceOf(char letter) {
    static const std::map<char, Piece> pieces{{'P', {"builtin:player", 1.5}},
                                              {'C', {"builtin:crate", 1}},
                                              {'W', {"builtin:heavy-crate", 1}},
                                              {'B', {"builtin:block", 1}},
                                              {'G', {"builtin:goal", 2}}};
    return pieces.at(letter);
}

} // namespace

char* toString(Point point) {
    return qstrdup(fmt::format("({}, {})", point.x, point.y).c_str());
}

void TestGame::hold(std::string_view inputs, const std::function<void()>& afterTick) {
    const Inputs parsed = must(Inputs::parse(inputs));
    for (int tick = 0; tick < parsed.length(); ++tick) {
        simulation_.step(world_, parsed.at(tick));
        for (const Event& event : simulation_.events()) {
            events_.push_back(event.kind);
        }
        if (afterTick) {
            afterTick();
        }
    }
}

bool TestGame::always(std::string_view inputs, const std::function<bool()>& condition) {
    bool held = true;
    hold(inputs, [&] { held = condition() && held; });
    return held;
}

std::vector<Point> TestGame::spawned(std::string_view prefab) const {
    std::vector<Point> places;
    world_.each<Spawned>([&](Entity copy, const Spawned& origin) {
        if (world_.constants()[origin.prefab] == prefab) {
            places.push_back(
                {centreOf(world_, copy).x.toDouble(), centreOf(world_, copy).y.toDouble()});
        }
    });
    return places;
}

Entity TestGame::entity(const EntityId& id) const {
    const LevelEntity* found = level().find(id);
    if (!found || found->isScenery) {
        throw std::logic_error(id + " is not in play");
    }
    return found->entity;
}

Point TestGame::position(const EntityId& id) {
    const Vec3 centre = get<Transform>(id).position;
    return {centre.x.toDouble(), centre.y.toDouble()};
}

double TestGame::feet(const EntityId& id) const {
    return colliderOf(world_, entity(id)).value().min.y.toDouble();
}

bool TestGame::isInsideSolid(const EntityId& id) {
    static World empty;
    SpaceMemory memory;
    const auto box = colliderOf(world_, entity(id));
    return box && !Space(level(), empty, memory).isClearOfFixtures(*box);
}

TestLevel::TestLevel(const std::vector<std::string>& rows) {
    document_.layers.push_back({.id = ground});
    std::map<char, int> counts;
    for (int y = 0; y < std::ssize(rows); ++y) {
        const std::string& row = rows[rows.size() - 1 - y];
        for (int x = 0; x < std::ssize(row); ++x) {
            const char letter = row[x];
            if (const auto cell = cellFromLetter(letter)) {
                fill({x, y}, {x, y}, *cell);
                continue;
            }
            const int count = ++counts[letter];
            const EntityId id = letter + (count > 1 ? std::to_string(count) : "");
            document_.entities[id].prefab = pieceOf(letter).prefab;
            at(id, x + 0.5, y + pieceOf(letter).height / 2);
        }
    }
}

TestLevel& TestLevel::with(const EntityId& id, const std::string& components,
                           const EntityId& parent) {
    EntityRecord& entity = document_.entities[id];
    entity.parent = parent;
    for (const auto& [name, fields] : record(components)) {
        entity.components.set(name, fields);
    }
    return *this;
}

TestLevel& TestLevel::at(const EntityId& id, double x, double y) {
    document_.entities[id].components.recordAt("Transform").set("position", ValueList{x, y, 0});
    return *this;
}

TestLevel& TestLevel::place(const EntityId& id, const std::string& prefab, double x, double y,
                            const std::string& components) {
    document_.entities[id].prefab = "builtin:" + prefab;
    return with(id, components).at(id, x, y);
}

TestLevel& TestLevel::prefab(const std::string& reference, const std::string& entities) {
    prefabs_[reference] = withEntities(entities, DocumentKind::Prefab);
    return *this;
}

TestLevel& TestLevel::fill(GridPoint low, GridPoint high, Cell cell) {
    Terrain& terrain = document_.terrain[ground];
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            terrain.set({x, y}, cell);
        }
    }
    return *this;
}

TestGame TestLevel::play() const {
    const Compiled compiled = compileWithBuiltins(document_, builtinRegistry(), prefabs_);
    if (!compiled.problems.empty()) {
        throw std::runtime_error(messagesOf(compiled.problems));
    }
    return TestGame(compiled.level);
}

Compiled compileWithBuiltins(const Document& document, const RegistryPtr& registry,
                             const std::map<std::string, Document>& own) {
    Prefabs prefabs(registry, [&](const std::string& reference) -> Result<Document> {
        const auto found = own.find(reference);
        return found != own.end() ? found->second : loadPrefab(sourcePaths(), reference);
    });
    return compile(document, ResolvedLevel(document, prefabs), prefabs);
}

} // namespace gantry::test
