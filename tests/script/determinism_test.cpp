#include "shared/replay/fingerprint.h"
#include "shared/replay/record.h"
#include "shared/replay/verdict.h"
#include "shared/script/maths.h"
#include "shared/solve/solver.h"
#include "shared/time/adopt.h"
#include "tests/script/scripted_level.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QProcess>

#include <cmath>
#include <deque>

namespace gantry::test {
namespace {

constexpr const char* busy = R"(
    local turns = { left = -1, right = 1 }
    return { name = 'Test',
      fields = { angle = { type = 'number', state = true }, seen = { type = 'list', of = { type = 'int' }, state = true },
                 last = { type = 'entity', state = true } },
      update = function(self, entity, world)
        for _, turn in pairs(turns) do self.angle = self.angle * 0.9 + turn * math.random() ^ 1.5 end
        entity:move(math.sin(self.angle) / 20, 0)
        if world:tick() % 25 == 0 then
          if self.last then self.last:destroy() end
          self.last = world:spawn('builtin:crate', math.random(3, 9), 6)
          self.seen = { #world:findAll('Gravity'), table.unpack(self.seen) }
        end
      end,
      touch = function(self, entity, world) world:addScore(#self.seen) end })";

/// Tables with gaps, whose layout follows Lua's seed and the addresses of their keys, and then a
/// loop that scores until a limit stops it.
constexpr const char* ragged = R"(
    local said = {}
    for round = 1, 200 do
      local t, keys = {}, { {}, {}, print, 'a' .. round, 'b' .. round, 'c' .. round }
      for step = 1, 40 do
        t[keys[math.random(6)] ] = math.random(2) == 1 or nil
        t[math.random(12)] = math.random(4) > 1 and step or nil
      end
      table.insert(t, 0) table.remove(t, 1)
      said[round] = #t .. select('#', table.unpack(t)) .. select(2, pcall(table.concat, t))
        .. tostring(pcall(table.sort, t))
    end
    local sum = 0
    for _, byte in utf8.codes(table.concat(said)) do sum = (sum * 31 + byte) % 1000003 end
    print(sum)
    local heap, long = {}, ('x'):rep(2000)
    while true do
      heap[{}], heap['k' .. math.random(99)] = long .. math.random(900), nil
      world:addScore(1)
    end)";

QString accountOf(ScriptedGame& game) {
    game.hold("1");
    return QString("<%1, %2, %3>")
        .arg(game.printed, QString::number(game.session.progress().carried.score),
             game.errors().simplified());
}

class DeterminismTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { setLastResortTime(defaultLastResortTime); }

    void aSnapshotInAFreshLuaStateStaysInLockstep() {
        const auto level = compiled(room(R"({"Test": {}, "Hitbox": {"size": [4, 4]}})"), {busy});
        const Inputs inputs =
            must(Inputs::parse("50 right, 20 jump, 50 left, 60 right jump, 60 left"));
        Session whole(level);
        std::vector<Snapshot> snapshots;
        std::vector<std::uint64_t> hashes;
        while (whole.progress().tick < inputs.length()) {
            snapshots.push_back(whole.snapshot());
            whole.step(inputs.at(whole.progress().tick));
            hashes.push_back(whole.world().hash());
        }
        QVERIFY(whole.scriptErrors().empty());
        QVERIFY(whole.progress().carried.score > 0);
        for (std::size_t start = 0; start < snapshots.size(); start += 17) {
            Session restored(snapshots[start], inputs);
            for (std::size_t tick = start; tick < hashes.size(); ++tick) {
                restored.step(inputs.at(static_cast<int>(tick)));
                QCOMPARE(restored.world().hash(), hashes[tick]);
            }
        }
    }

    void theLibraryGivesTheSameEverywhere_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("printed");
        const auto row = [](const char* name, const char* body, const char* printed) {
            QTest::newRow(name) << body << printed;
        };
        row("pairs",
            "for k in pairs({b = 1, [entity] = 1, a = 1, [true] = 1, [10] = 1, B = 1, [2.5] = 1}) "
            "do print(k) end",
            "2.5|10|B|a|b|true|it");
        row("next", "for k, v in next, {z = 1, y = 2, x = 3} do print(k, v) end print(next({}))",
            "x 3|y 2|z 1|nil");
        row("table keys", "print((pcall(pairs, {[{}] = 1})))", "false");
        row("ties",
            "local t = {'b1', 'a1', 'b2', 'a2', 'b3', 'a3'} table.sort(t, function(x, y) return "
            "x:byte() < y:byte() end) print(table.unpack(t))",
            "a1 a2 a3 b1 b2 b3");
        row("addresses",
            "print({}, tostring(print), ('%s'):format({}), (pcall(string.format, '%p', 'x')))",
            "table function table false");
        row("powers", "print(2^10, -2^2, 2^-1, 2^3^2, 9^0.5, '^', #[[^]]) -- ^",
            "1024.0 -4.0 0.5 512.0 3.0 ^ 1");
        row("lengths",
            "local t = {1, 2, 3} print(#t, -#t, 2 ^ #t, #'abcd' .. '#', #{}, #{1, nil, 3}, "
            "#{1, 2, nil, 4}, #entity:get('Transform').scale)",
            "3 -3 8.0 4# 0 1 4 3");
        row("length of self", "print(#self)", "0");
        row("lists",
            "local t = {} table.insert(t, 'b') table.insert(t, 1, 'a') table.insert(t, 3, 'c') "
            "print(table.remove(t, 2), table.remove(t, 3), table.remove({}), table.concat(t, '+'), "
            "table.remove(t), table.unpack(table.move(t, 1, 1, 2)))",
            "b nil nil a+c c a a");
        row("logarithms",
            "print(math.log(1000, 10), math.log(8, 2), math.exp(0), math.deg(math.atan(1, -1)))",
            "3.0 3.0 1.0 135.0");
        // SplitMix64 from a seed of zero gives 0xe220a8397b1dcdaf first.
        row("random", "print(math.random(0, 0xffff))", "52655");
    }
    void theLibraryGivesTheSameEverywhere() {
        QFETCH(QString, body);
        QFETCH(QString, printed);
        QCOMPARE(ScriptedGame(updating(body.toStdString())).hold("1").printed, printed);
    }

    void lengthsAndLimitsAreTheSameInEveryState() {
        setLastResortTime(std::chrono::hours(1));
        const auto level = compiled(room(), {updating(ragged)});
        // They are all kept, since a state's seed comes from its address.
        std::deque<ScriptedGame> games;
        const QString first = accountOf(games.emplace_back(level));
        QVERIFY2(first.contains("memory") && !first.startsWith("<,"), qPrintable(first));
        for (int count = 0; count < 2; ++count) {
            QCOMPARE(accountOf(games.emplace_back(level)), first);
        }
        qInfo("%s", qPrintable(first));
    }

    void lengthsAndLimitsAreTheSameInAnotherProcess() {
        setLastResortTime(std::chrono::hours(1));
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(),
                    {"DeterminismTest", "lengthsAndLimitsAreTheSameInEveryState"});
        ScriptedGame game(updating(ragged));
        const QString account = accountOf(game);
        QVERIFY(other.waitForFinished(-1));
        QVERIFY(QString(other.readAllStandardOutput()).contains(account));
    }

    void aFileTableWithGapsHasOneLength() {
        // Each Lua state hashes strings in its own way, and each table has other strings.
        ScriptedGame game("local all = {} for i = 1, 50 do all[i] = { ['a' .. i] = 1, ['b' .. i] = "
                          "1, ['c' .. i] = 1, ['d' .. i] = 1, [1] = 1, [3] = 1, [4] = 1 } end " +
                          updating("local sum = 0 for i = 1, #all do sum = sum + #all[i] end "
                                   "print(sum, all[50][4])"));
        QCOMPARE(game.hold("1").printed, "50 1");
    }

    void mathsAgreesWithTheCLibrary() {
        const auto isNear = [](double ours, double theirs) {
            return std::abs(ours - theirs) <= 1e-13 * std::max(std::abs(theirs), 1.0);
        };
        for (int step = -500; step <= 500; ++step) {
            const double x = step * 0.0731;
            QVERIFY(isNear(script::sine(x), std::sin(x)));
            QVERIFY(isNear(script::cosine(x), std::cos(x)));
            QVERIFY(isNear(script::exponential(x), std::exp(x)));
            QVERIFY(isNear(script::arcTangent(x, 3 - x), std::atan2(x, 3 - x)));
            QVERIFY(isNear(script::logarithm(std::abs(x) + 0.01), std::log(std::abs(x) + 0.01)));
            QVERIFY(isNear(script::power(1.7, x), std::pow(1.7, x)));
        }
    }

    void aScriptThatIsNotUsedChangesNoHash() {
        const auto plain = compiled(room("{}"), {});
        const auto beside = compiled(room("{}"), {busy});
        QVERIFY(beside->scripts.empty());
        QCOMPARE(fingerprintOf(*beside), fingerprintOf(*plain));
        QCOMPARE(ScriptedGame(beside).hold("30 right").session.world().hash(),
                 ScriptedGame(plain).hold("30 right").session.world().hash());
    }

    void aReplayKnowsWhenItsScriptHasChangedOrFails() {
        const auto level = compiled(room(), {busy});
        const Replay replay = recordReplay(level, "room", {}, must(Inputs::parse("130 right")));
        QVERIFY(verifyReplay(level, replay).passed());
        QVERIFY(!verifyReplay(level, replay).isStale);
        const Verdict changed =
            verifyReplay(compiled(room(), {std::string(busy) + " -- more"}), replay);
        QVERIFY(changed.passed() && changed.isStale);
        QVERIFY(verifyReplay(compiled(room(), {updating("error('no')")}), replay).fault ==
                ReplayFault::ScriptError);
    }

    void theSolverWinsALevelThatOnlyAScriptEnds() {
        const auto level = compiled(room().at("it", 9, 4),
                                    {scriptWith("touch = function(_, _, world) world:win() end")});
        const Solution solution = solve(level, {.budget = 20'000, .threads = 2});
        QVERIFY(solution.isFound());
        QCOMPARE(recordReplay(level, "room", {}, solution.route).outcome, Outcome::Won);
    }

    void aReloadedScriptGoesOnWithItsFields() {
        ScriptedGame game(scriptWith(R"(
            fields = { gone = { type = 'vec3' }, age = { type = 'int', state = true }, kind = { type = 'text' } },
            start = function() print('start') end,
            update = function(self) self.age = self.age + 1 assert(self.age < 8) end)"));
        QVERIFY(!game.hold("20").errors().isEmpty());
        const auto mended = compiled(room(), {"return { name = 'Before' }", scriptWith(R"(
            fields = { step = { type = 'int', default = 100 }, kind = { type = 'bool' }, age = { type = 'number', state = true } },
            start = function() print('start') end,
            update = function(self) self.age = self.age + self.step end)")});
        game.session = Session(adopt(game.session.snapshot(), mended), game.session.inputs());
        QCOMPARE(game.hold("2").field("age"), Value(207));
        QCOMPARE(game.printed, "start");
    }
};

const Registered<DeterminismTest> registered;

} // namespace
} // namespace gantry::test

#include "determinism_test.moc"
