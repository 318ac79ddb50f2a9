#include "shared/format/document_file.h"
#include "shared/schema/describe.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

namespace gantry::test {
namespace {

struct Phase {
    std::int32_t health = 10;
    Text title;
    Vec2 spot{1_fx, 2_fx};
};

struct Boss {
    ListOf<Phase> phases;
};

ComponentType describeBoss() {
    return Describe<Boss>("Boss", Category::Gameplay, "")
        .list("phases", &Boss::phases,
              Describe<Phase>()
                  .field("health", &Phase::health, {})
                  .field("title", &Phase::title, {})
                  .field("spot", &Phase::spot, {}),
              {});
}

/// Has no C++ struct, like a script's component.
ComponentType describeWanderer() {
    const Field stop{.kind = FieldKind::Record,
                     .parts = {{.name = "at", .kind = FieldKind::Entity},
                               {.name = "wait", .kind = FieldKind::Int, .defaultValue = 30}}};
    const Field look{.name = "look",
                     .kind = FieldKind::Record,
                     .defaultValue = Record{{"lit", true}},
                     .parts = {{.name = "lit", .kind = FieldKind::Bool},
                               {.name = "range", .notes = {.min = 2}}}};
    return {.name = "Wanderer",
            .fields = {{.name = "speed", .defaultValue = 3},
                       {.name = "stops", .kind = FieldKind::List, .parts = {stop}},
                       look}};
}

RegistryPtr builtinsAnd(ComponentType extra) {
    std::vector<ComponentType> types = builtinComponents();
    types.push_back(std::move(extra));
    return std::make_shared<const Registry>(std::move(types));
}

Record valuesOf(const World& world, Entity entity, std::string_view type,
                const IdOfEntity& idOf = {}) {
    Record values;
    for (const Field& field : world.registry().find(type)->fields) {
        values.set(field.name, loadField(field, world.get(entity, type), world.constants(), idOf));
    }
    return values;
}

std::vector<Entity> fallers(World& world, int count) {
    std::vector<Entity> entities;
    for (int number = 0; number < count; ++number) {
        entities.push_back(world.create());
        world.add<Gravity>(entities.back(), Fixed::fromInt(number));
    }
    return entities;
}

class WorldTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void secondAddLeavesTheFirstUntouched() {
        World world;
        const Entity crate = world.create();
        QVERIFY(!world.has<Gravity>(crate));
        QVERIFY(world.add<Gravity>(crate, 5_fx));
        QVERIFY(!world.add<Gravity>(crate, 9_fx));
        QVERIFY(!world.add(crate, "Gravity"));
        QCOMPARE(world.get<Gravity>(crate)->acceleration, 5_fx);
        QVERIFY(world.remove<Gravity>(crate));
        QVERIFY(!world.remove<Gravity>(crate));
        QVERIFY(!world.get<Gravity>(crate));
    }

    void namesAndTypesReachTheSameComponent() {
        World world;
        const Entity crate = world.create();
        const void* added = world.add(crate, "Gravity");
        QVERIFY(added == world.get<Gravity>(crate) && added == world.get(crate, "Gravity"));
        QCOMPARE(world.get<Gravity>(crate)->acceleration, 112.5_fx);
        QVERIFY(world.remove(crate, "Gravity"));
        QVERIFY(!world.has(crate, "Gravity") && !world.has<Gravity>(crate));
        QVERIFY(!world.add(crate, "Levity") && !world.has(crate, "Levity") &&
                !world.remove(crate, "Levity"));
    }

    void staleHandleMatchesNothingWhenItsIndexIsReused() {
        World world;
        const Entity old = fallers(world, 1).front();
        world.destroy(old);
        const Entity fresh = world.create();
        QCOMPARE(fresh.index, old.index);
        QVERIFY(!world.has<Gravity>(fresh));
        world.add<Gravity>(fresh);
        for (const Entity stale : {old, Entity{}, Entity{99, 1}}) {
            QVERIFY(!world.isAlive(stale) && !world.get<Gravity>(stale));
            QVERIFY(!world.add<Facing>(stale) && !world.remove<Gravity>(stale));
            world.destroy(stale);
        }
        QVERIFY(world.has<Gravity>(fresh));
    }

    void iterationVisitsThoseWithEveryComponentInEntityOrder() {
        World world;
        const std::vector<Entity> all = fallers(world, 5);
        for (const int index : {4, 0, 2, 1}) {
            world.add<Facing>(all[index]);
        }
        world.remove<Gravity>(all[1]);
        std::vector<Entity> visited;
        world.each<Gravity, Facing>(
            [&](Entity entity, Gravity&, Facing&) { visited.push_back(entity); });
        QVERIFY(visited == std::vector({all[0], all[2], all[4]}));
        QVERIFY(world.entitiesWith({"Facing", "Gravity"}) == visited);
        QVERIFY(world.entities() == all);
    }

    void changesDuringIterationWaitUntilItEnds() {
        World world;
        const std::vector<Entity> all = fallers(world, 100);
        int sum = 0;
        world.each<Gravity>([&](Entity entity, Gravity& gravity) {
            world.destroy(all[99 - entity.index]);
            world.remove<Gravity>(entity);
            world.add<Gravity>(world.create(), 1000_fx);
            sum += gravity.acceleration.floor();
        });
        QCOMPARE(sum, 4950);
        QCOMPARE(world.entities().size(), 100U);
        QCOMPARE(world.count<Gravity>(), 100U);
        QCOMPARE(world.get<Gravity>(world.first<Gravity>())->acceleration, 1000_fx);
    }

    void changesInATickWaitForTheOutermostBatch() {
        World world;
        const std::vector<Entity> all = fallers(world, 2);
        {
            const World::Batch system(world);
            const Gravity* held = world.get<Gravity>(all[1]);
            world.each<Gravity>([&](Entity entity, Gravity&) { world.destroy(entity); });
            QVERIFY(world.add<Facing>(all[0]));
            QVERIFY(!world.add<Facing>(all[0]));
            QVERIFY(world.get<Gravity>(all[1]) == held);
        }
        QVERIFY(world.entities().empty());
        QCOMPARE(world.count<Facing>(), 0U);
    }

    void randomChangesAgreeWithAPlainMap() {
        World world;
        std::map<Entity, Fixed> expected;
        std::vector<Entity> handles{world.create()};
        Random random(1);
        for (int turn = 0; turn < 5000; ++turn) {
            const int newest = static_cast<int>(handles.size()) - 1;
            const Entity entity = handles[random.between(std::max(newest - 40, 0), newest)];
            const int action = random.between(0, 9);
            if (action == 0) {
                handles.push_back(world.create());
            } else if (action == 1) {
                world.destroy(entity);
                expected.erase(entity);
            } else if (action < 5) {
                QCOMPARE(world.remove<Gravity>(entity), expected.erase(entity) == 1);
            } else if (world.add<Gravity>(entity, Fixed::fromInt(turn))) {
                QVERIFY(expected.emplace(entity, Fixed::fromInt(turn)).second);
            }
            std::vector<std::pair<const Entity, Fixed>> actual;
            world.each<Gravity>([&](Entity owner, Gravity& gravity) {
                actual.emplace_back(owner, gravity.acceleration);
            });
            QVERIFY(std::ranges::equal(actual, expected));
        }
    }

    void hashFollowsStateAndNotHistory() {
        World world;
        const std::vector<Entity> all = fallers(world, 3);
        World copy = world;
        copy.remove<Gravity>(all[0]);
        QVERIFY(copy.hash() != world.hash());
        copy.constants().add("unused");
        copy.add<Gravity>(all[0], 0_fx);
        QCOMPARE(copy.hash(), world.hash());
        copy.get<Gravity>(all[2])->grounded = true;
        QVERIFY(copy.hash() != world.hash());
    }

    void runTimeTypeGoesFromFileToWorldAndHash() {
        const RegistryPtr registry = builtinsAnd(describeWanderer());
        const auto compiled = [&](const std::string& wait) {
            const Document document = withEntities(R"({"id": "post"}, {"id": "guard", "components":
            {"Wanderer": {"stops": [{"at": "post"}, {"wait": )" +
                                                   wait + "}]}}}");
            return compileWithBuiltins(levelFrom(writeDocument(document)), registry);
        };
        const auto [level, problems, assets] = compiled("5");
        COMPARE_TEXT(messagesOf(problems), "");
        const LevelEntity post = *level->find("post");
        QVERIFY(!post.isScenery);
        const auto idOf = [&](Entity entity) { return entity == post.entity ? "post" : "another"; };
        QCOMPARE(valuesOf(level->start, level->find("guard")->entity, "Wanderer", idOf),
                 record(R"({"speed": 3, "look": {"lit": true, "range": 2},
                        "stops": [{"at": "post", "wait": 30}, {"at": "", "wait": 5}]})"));
        QCOMPARE(compiled("5").level->start.hash(), level->start.hash());
        QVERIFY(compiled("6").level->start.hash() != level->start.hash());
    }

    void runTimeTypeIsAddedByNameWithWholeDefaults() {
        World world(builtinsAnd(describeWanderer()));
        const Entity guard = world.create();
        QVERIFY(world.add(guard, "Wanderer"));
        QCOMPARE(valuesOf(world, guard, "Wanderer"),
                 record(R"({"speed": 3, "look": {"lit": true, "range": 2}, "stops": []})"));
    }

    void nativeListOfRecordsIsReadAsStructs() {
        const auto level =
            compileWithBuiltins(withEntities(R"({"id": "boss", "components": {"Boss": {"phases":
        [{"title": "Calm"}, {"health": 3, "spot": [4, 5]}]}}})"),
                                builtinsAnd(describeBoss()))
                .level;
        const World world = level->start;
        const auto phases = world.constants()[world.get<Boss>(world.first<Boss>())->phases];
        QCOMPARE(phases.size(), 2U);
        COMPARE_TEXT(world.constants()[phases[0].title], "Calm");
        QCOMPARE(phases[0].health, 10);
        QCOMPARE(phases[1].health, 3);
        QCOMPARE(phases[1].spot.y, 5_fx);
    }
};

const Registered<WorldTest> registered;

} // namespace
} // namespace gantry::test

#include "world_test.moc"
