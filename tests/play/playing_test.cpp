#include "shared/play/level_file.h"
#include "shared/play/report.h"
#include "shared/play/status.h"
#include "shared/play/tick_clock.h"
#include "tests/support/documents.h"
#include "tests/support/example_level.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

#include <fmt/format.h>

namespace gantry::test {
namespace {

using namespace std::chrono_literals;

LoadedLevel load(const std::string& text, const Scratch& folder = {}) {
    return must(loadLevel(folder.write("a.level.json", text), sourcePaths(folder.path())));
}

void play(Session& session, const char* text) {
    const Inputs inputs = must(Inputs::parse(text));
    session.playUntil(inputs.length(), inputs);
}

class PlayingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void exampleLevelLoadsAndIsWon() {
        const LoadedLevel loaded = load(exampleLevel);
        COMPARE_TEXT(messagesOf(loaded.problems), "");
        Session session(loaded.level);
        play(session, "30, 10 right jump, 20 right, 16 right jump, 120 right");
        QCOMPARE(session.progress().outcome, Outcome::Won);
        QCOMPARE(session.progress().carried.lives, 3);
        QCOMPARE(session.inputs().length(), session.progress().tick);
    }

    void reportGivesExactPositionsInIdOrder() {
        Session session(load(exampleLevel).level, {.lives = 7});
        play(session, "2");
        Record report = reportOf(session);
        COMPARE_TEXT(report.text("hash"), formatHex(session.world().hash()));
        report.erase("hash");
        QCOMPARE(
            report,
            record(
                R"({"tick": 2, "outcome": "playing", "lives": 7, "score": 0, "power": 0, "entities": [
        {"id": "box", "name": "Crate", "position": [3.5, 3.90625, 0]},
        {"id": "exit", "name": "Exit", "position": [14.5, 2, 0]},
        {"id": "hero", "name": "Hero", "position": [1.5, 1.90625, 0]}]})"));
    }

    void everyFrameRateGivesTheSamePath() {
        const auto level = load(exampleLevel).level;
        const Inputs inputs = must(Inputs::parse("30, 12 right, 1 grab, 20 left jump, 1 grab"));
        const auto pathAt = [&](int framesPerSecond) {
            Session session(level);
            TickClock clock;
            std::vector<std::uint64_t> hashes;
            const auto timeOf = [&](int frame) {
                return frame * std::chrono::nanoseconds(1s) / framesPerSecond;
            };
            for (int frame = 0; frame < 2 * framesPerSecond; ++frame) {
                for (int due = clock.advance(timeOf(frame + 1) - timeOf(frame)); due > 0; --due) {
                    session.step(inputs.at(session.progress().tick));
                    hashes.push_back(session.world().hash());
                }
            }
            return hashes;
        };
        QCOMPARE(pathAt(60).size(), 120U);
        for (const int framesPerSecond : {15, 30, 144}) {
            QVERIFY(pathAt(framesPerSecond) == pathAt(60));
        }
    }

    void clockDoesNotRaceAfterAStall() {
        TickClock clock;
        QCOMPARE(clock.advance(10s), 15);
        QCOMPARE(clock.advance(-1s), 0);
        QCOMPARE(clock.advance(25ms), 1);
        QCOMPARE(clock.blend(), 0.5F);
    }

    void drawingBlendsBetweenTicksAndMirrorsWhatFacesLeft() {
        Session session(compileWithBuiltins(TestLevel{{"P"}}.document()).level);
        play(session, "1 left");
        const Pose pose = session.drawList(0.5F).models.at(0).pose;
        QCOMPARE(pose.position.y, 0.75F - 1.0F / 64);
        QCOMPARE(pose.scale.x, -1.0F);
    }

    void problemsPointAtTheirPlaceInTheFile() {
        const Scratch folder;
        folder.write(
            "rig.prefab.json",
            R"({"format": "gantry-prefab", "version": 1, "entities": [{"id": "r"}, {"id": "arm", "parent": "r"}]})");
        const LoadedLevel loaded = load(R"({"format": "gantry-level", "version": 1,
"weather": 1, "entities": [
{"id": "a", "name": "Box", "components": {
"Pushable": {"speed": true}, "Collidable": {},
"Model": {"asset": "gone.glb"}}},
{"id": "b", "prefab": "gone.prefab.json"},
{"id": "c", "prefab": "rig.prefab.json", "overrides":
{"arm": {"Gaol": {}}}}]})",
                                        folder);
        std::string lines;
        for (const Problem& problem : loaded.problems) {
            lines += fmt::format("{}:{} {} {}\n", problem.line, problem.column,
                                 severityName(problem.severity), problem.message);
        }
        COMPARE_TEXT(
            lines,
            "2:1 warning The file has no key \"weather\"; it is kept but does nothing.\n"
            "4:1 warning Box: Pushable needs HorizontalVelocity to work fully.\n"
            "4:14 error Box: Pushable.speed must be a number, not true or false.\n"
            "5:11 warning Box: The model \"gone.glb\" is missing.\n"
            "6:1 warning b: The prefab \"gone.prefab.json\" is missing.\n"
            "8:10 warning c/arm: There is no component \"Gaol\"; it is kept but does nothing.\n");
        COMPARE_TEXT(loaded.document.entities.at("b").prefab, "gone.prefab.json");
    }

    void linksThatDoNothingAreReported() {
        const LoadedLevel loaded = load(R"({"format": "gantry-level", "version": 1, "entities": [
{"id": "a", "prefab": "builtin:switch"},
{"id": "b", "prefab": "builtin:timer", "components": {"Signal": {"targets": ["gone", "c", "d"]}}},
{"id": "c", "prefab": "builtin:crate"},
{"id": "d", "prefab": "builtin:teleporter"},
{"id": "e", "components": {"Spawner": {}}}]})");
        COMPARE_TEXT(messagesOf(loaded.problems),
                     R"(Switch: Signal.targets is not linked to anything.
Timer: A link in "targets" leads to "gone", which does not exist.
Timer: Signal is linked to "Crate", which has nothing to turn on.
Teleporter: Teleporter.destination is not linked to anything.
e: Spawner has no prefab, so it makes nothing.)");
    }

    void whatSpawnsNeedIsListedAndCheckedToAnyDepth() {
        const Scratch folder;
        folder.write("nest.prefab.json", R"({"format": "gantry-prefab", "version": 1, "entities": [
{"id": "r", "prefab": "builtin:turret", "components": {"Health": {"points": 0},
 "Reward": {"drop": "lost.prefab.json"}, "Spawner": {"prefab": "nest.prefab.json"}}}]})");
        const LoadedLevel loaded =
            load(R"({"format": "gantry-level", "version": 1, "music": "builtin:boss",
"entities": [{"id": "a", "components": {"Spawner": {"prefab": "nest.prefab.json"}}}]})",
                 folder);
        const std::string messages = messagesOf(loaded.problems);
        QCOMPARE(loaded.problems.size(), 2U);
        QVERIFY2(
            messages.starts_with(R"(a: In "nest.prefab.json", which it spawns: Health.points)"),
            messages.c_str());
        QVERIFY(messages.ends_with(R"(a: The prefab "lost.prefab.json" is missing.)"));
        const auto uses = [&](const char* reference, AssetKind kind) {
            return std::ranges::any_of(loaded.assets, [&](const AssetUse& use) {
                return use.reference == reference && use.kind == kind;
            });
        };
        QVERIFY(uses("builtin:orb", AssetKind::Model) &&
                uses("builtin:enemy-shoot", AssetKind::Sound));
        QVERIFY(uses("builtin:boss", AssetKind::Music));
        QCOMPARE(std::ranges::count(loaded.prefabs, "builtin:orb"), 1);
    }

    void theStatusFollowsThePlayerSignsBossesAndTheGoal() {
        TestLevel level{{"P.......G", "#########"}};
        level.place("S", "sign", 0.5, 1.75, R"({"Sign": {"text": "<b>Прыгай</b>"}})")
            .place("near", "boss", -5, 30,
                   R"({"Dormant": null, "Health": {"points": 9, "barLabel": "Eye"}})")
            .place("far", "boss", 500, 30)
            .with("G", R"({"Goal": {"next": "secret.level.json"}})");
        auto game = level.play();
        game.hold("1");
        const Status status = statusOf(game.world());
        COMPARE_TEXT(status.sign, "<b>Прыгай</b>");
        QVERIFY(status.health == (Gauge{"", 3, 3}) &&
                status.bars == (std::vector{Gauge{"Eye", 9, 9}}));
        COMPARE_TEXT(nextLevelOf(game.world()), "");
        game.hold("60 right");
        COMPARE_TEXT(statusOf(game.world()).sign, "");
        COMPARE_TEXT(nextLevelOf(game.world()), "secret.level.json");
    }

    void theReportListsSpawnsLast() {
        Session session(
            compileWithBuiltins(TestLevel{{""}}.place("S", "ship", 0, 0).document()).level);
        play(session, "1 fire");
        const Record report = reportOf(session);
        const Record& last = *report.find("entities")->as<ValueList>()->back().as<Record>();
        COMPARE_TEXT(last.text("name"), "Bolt");
        QVERIFY(last.text("id").starts_with("builtin:bolt#"));
    }

    void emptyLevelRunsAndACheckSaysWhatItLacks() {
        const LoadedLevel loaded = load(R"({"format": "gantry-level", "version": 1})");
        Session session(loaded.level);
        play(session, "10 right jump");
        QCOMPARE(session.progress().tick, 10);
        COMPARE_TEXT(messagesOf(missingRoles(*loaded.level)),
                     "The level has no player.\nThe level has no goal, so it cannot be won.");
    }
};

const Registered<PlayingTest> registered;

} // namespace
} // namespace gantry::test

#include "playing_test.moc"
