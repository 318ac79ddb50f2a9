#include "shared/components/attachment.h"
#include "shared/core/colour.h"
#include "shared/format/document_file.h"
#include "shared/schema/storage.h"
#include "tests/sim/maker.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

#include <fmt/format.h>

namespace gantry::test {
namespace {

/// The bodies that move themselves and are clear of terrain and scenery.
std::set<EntityId> freeBodies(TestGame& game) {
    std::set<EntityId> ids;
    for (const LevelEntity& entry : game.level().entities) {
        if (!entry.isScenery && game.world().has<Collidable>(entry.entity) &&
            !game.world().has<Attachment>(entry.entity) && !game.isInsideSolid(entry.id)) {
            ids.insert(entry.id);
        }
    }
    return ids;
}

class PropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFieldRoundTripsThroughFileAndWorld() {
        Maker maker(1, 1);
        for (int round = 0; round < 40; ++round) {
            Document document;
            Record& components = document.entities["0"].components;
            for (const std::string& name : builtinRegistry()->names()) {
                components.set(name, maker.values(builtinRegistry()->find(name)->fields, 1));
            }
            const auto [level, problems, assets] =
                compileWithBuiltins(levelFrom(writeDocument(document)));
            COMPARE_TEXT(messagesOf(problems), "");
            const World& world = level->start;
            for (const auto& [name, values] : components) {
                for (const auto& [field, value] : *values.as<Record>()) {
                    QCOMPARE(loadField(*findField(world.registry().find(name)->fields, field),
                                       world.get(level->find("0")->entity, name), world.constants(),
                                       [](Entity entity) { return std::to_string(entity.index); }),
                             value);
                }
            }
        }
    }

    void copyStaysInLockstepWithItsOriginal() {
        for (int seed = 0; seed < 20; ++seed) {
            Maker maker(seed);
            const TestLevel level = maker.level(8);
            TestGame original = level.play();
            original.hold(maker.inputs(60));
            // Another compilation, so that nothing but the World can carry state across.
            TestGame copy = level.play();
            copy.world() = original.world();
            for (int stretch = 0; stretch < 10; ++stretch) {
                const std::string inputs = maker.inputs(10);
                original.hold(inputs);
                copy.hold(inputs);
                QCOMPARE(copy.world().hash(), original.world().hash());
            }
        }
    }

    void freeBodiesStayOutOfSolidsAndRunsRepeat() {
        for (int seed = 0; seed < 40; ++seed) {
            Maker maker(seed);
            // Every other level is full of extreme values.
            const TestLevel level = maker.level(seed % 2 == 0 ? 2 : 40);
            const std::string inputs = maker.inputs(150);
            TestGame game = level.play();
            game.world().progress().carried.lives = Carried::maxLives;
            TestGame again = level.play();
            again.world().progress() = game.world().progress();
            const std::set<EntityId> bodies = freeBodies(game);
            std::string stuck;
            game.hold(inputs, [&] {
                for (const EntityId& id : bodies) {
                    if (stuck.empty() && game.world().isAlive(game.entity(id)) &&
                        game.isInsideSolid(id)) {
                        stuck = fmt::format("seed {}, tick {}, entity {}", seed,
                                            game.world().progress().tick, id);
                    }
                }
            });
            COMPARE_TEXT(stuck, "");
            again.hold(inputs);
            QCOMPARE(again.world().hash(), game.world().hash());
        }
    }

    /// If this changes, so do the hashes in every recorded replay. Change it only on purpose.
    void fixedSceneHasAPinnedHash() {
        auto game = TestLevel{{"..........---H......", ".....C.......H......",
                               ".P.C.W...R###H#L...G", "################^###"}}
                        .play();
        game.hold("12 right, 1 grab, 30 right, 14 right jump, 1 grab, 40 right, 20 up, 30 left");
        COMPARE_TEXT(formatHex(game.world().hash()), "eee25659fe16ffe3");
    }
};

const Registered<PropertiesTest> registered;

} // namespace
} // namespace gantry::test

#include "properties_test.moc"
