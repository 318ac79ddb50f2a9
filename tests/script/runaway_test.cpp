#include "tests/script/scripted_level.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

using namespace std::chrono_literals;

/// `round` again and again, after `first`. The score counts hundreds of rounds.
std::string looping(const std::string& first, const std::string& round) {
    return updating(first + " while true do for _ = 1, 100 do " + round +
                    " end world:addScore(1) end");
}

/// Its entity hurts itself `times` times in one tick. Each runs `body`, and scores one.
ScriptedGame hurtingItself(int times, const std::string& body) {
    const std::string script = scriptWith("start = function(self, entity) entity:hurt(1) end, "
                                          "fields = { left = { type = 'int', default = " +
                                          std::to_string(times) +
                                          " } }, "
                                          "damage = function(self, entity, world) " +
                                          body +
                                          " world:addScore(1) "
                                          "self.left = self.left - 1 entity:get('Health').lost = 0 "
                                          "if self.left > 0 then entity:hurt(1) end end");
    return ScriptedGame(script, room(R"({"Test": {}, "Health": {}})"));
}

/// Scripts that would never end. The clock is out of the way, so only a count can stop them.
class RunawayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { setLastResortTime(1h); }
    void cleanup() { setLastResortTime(defaultLastResortTime); }

    void aLimitStopsTheScript_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* body, const char* said) {
            QTest::newRow(body) << body << said;
        };
        row("while true do end", "too much work");
        row("repeat until false", "too much work");
        row("do ::again:: goto again end", "too much work");
        row("for i = 1, math.huge do end", "too much work");
        row("for _ in math.abs, 1 do end", "too much work");
        row("while true do pcall(function() while true do end end) end", "too much work");
        row("local function f() return f() end f()", "too much work");
        row("local function f() pcall(f) pcall(f) end f()", "too much work");
        row("local function f(n) while n == 0 do end f(n - 1) end f(1e5)", "too much work");
        row("local function f(...) return f(1, ...) end f()", "too much work");
        row("local t, s = {}, ('x'):rep(99999) while true do t[#t + 1] = s .. #t end", "memory");
        row("local t, s = {}, ('x'):rep(9999) "
            "pcall(function() for i = 1, 1e9 do t[i] = s:rep(9) end end)",
            "memory");
        row("local t = {} for i = 1, 1e9 do t[i] = i end", "memory");
        row("local t = {} for i = 1, 1e9 do t[i + 0.5] = {} end", "too much work");
        row("local t = {} for i = 1, 1e9 do t[1 + i / (1 << 50)] = i end", "too much work");
        row("local t = {} for i = 1, 1e9 do t[i * 4095 * 8191 * 16383 * 32767] = i end",
            "too much work");
        row("local t while true do t = { t } end", "too much work");
        row("local t = { 1 } for i = 0, 40 do table.move(t, 1, 1 << i, 1 + (1 << i)) end",
            "memory");
        row("local s = 'x' while true do s = s .. s end", "256 KB");
        row("pcall(string.rep, 'x', 1e12)", "256 KB");
        row("pcall(string.rep, '', 1e18)", "too much work");
        row("pcall(string.find, ('a'):rep(60), ('a*'):rep(20) .. 'b')", "search");
        row("pcall(string.match, ('a'):rep(40), ('a?'):rep(40) .. ('a'):rep(40))", "search");
        row("pcall(string.gsub, ('a'):rep(100000), '.-b', '')", "search");
        row("pcall(string.match, ('a'):rep(9000), '^%a*[^b]-.*b')", "search");
        row("pcall(string.match, ('a'):rep(200000), '(a*)%1b')", "search");
        row("pcall(string.gsub, ('a'):rep(9000), '.+', ('%0'):rep(99999) .. '%9')", "search");
        row("for _ in ('^'):rep(9000):gmatch('^*^*b') do end", "search");
        row("for _ in ('('):rep(100000):gmatch('%b()') do end", "search");
        row("string.find(('a'):rep(200000), ('a'):rep(100000) .. 'b', 1, true)", "search");
        row("pcall(table.move, {}, 1, 1e15, 2)", "too much work");
        row("pcall(table.concat, {}, '', 1, 1e15)", "too much work");
        row("local t = {} for i = 0, 61 do t[1 << i] = 1 end pcall(table.insert, t, 1, 1)",
            "too much work");
    }
    void aLimitStopsTheScript() {
        QFETCH(QString, body);
        QFETCH(QString, said);
        ScriptedGame game(updating(body.toStdString() + " print('went on')"),
                          room().with("other", R"({"Test": {}})"));
        game.hold("3");
        QVERIFY2(game.errors().contains(said), qPrintable(game.errors()));
        QCOMPARE(game.session.scriptErrors().front().line, 3);
        QCOMPARE(game.printed, "");

        const Problems loading =
            registryOf({body.toStdString() + " return { name = 'Test' }"})->problems();
        QVERIFY2(QString::fromStdString(messagesOf(loading)).contains(said),
                 messagesOf(loading).c_str());
    }

    /// A function whose loops are plainly short runs with nothing to count its steps.
    void aLongRunThatLooksShortIsStopped_data() {
        QTest::addColumn<QString>("top");
        QTest::addColumn<QString>("body");
        const auto row = [](const char* top, const char* body) {
            QTest::addRow("%s %s", top, body) << top << body;
        };
        row("local n = 1 << 31", "for i = 1, n do end");
        row("local low = -(1 << 31)", "for i = low or 1, 4 do end");
        row("local t = { { f = function() while true do end end } }", "pcall(t[1].f)");
    }
    void aLongRunThatLooksShortIsStopped() {
        QFETCH(QString, top);
        QFETCH(QString, body);
        ScriptedGame game(top.toStdString() + " " +
                          updating(body.toStdString() + " print('went on')"));
        QVERIFY2(game.hold("1").errors().contains("too much work"), qPrintable(game.errors()));
        QCOMPARE(game.printed, "");
    }

    /// A hurt costs 200 steps. A loop's are counted up to 127 at a time, so at least 273 of them
    /// are, in all but the 1,250 calls that the uncounted steps cover.
    void shortLoopsAddUp() {
        ScriptedGame game = hurtingItself(1'000'000, "for i = 1, 400 do end");
        QVERIFY2(game.hold("2").errors().contains("too much work"), qPrintable(game.errors()));
        QCOMPARE_LE(game.session.progress().carried.score, (5'000'000 + 1250 * 273) / (200 + 273));
    }

    /// After 500,000 steps that are not counted and 5,000,000 that are.
    void shortLoopsOfACrowdAddUp() {
        TestLevel level = room();
        for (int number = 0; number < 15'000; ++number) {
            level.with(std::to_string(number), R"({"Test": {}})");
        }
        ScriptedGame game(updating("for i = 1, 480 do end world:addScore(1)"), level);
        QVERIFY2(game.hold("1").errors().contains("too much work"), qPrintable(game.errors()));
        // With the call's own 20, a counted one costs a little over 500.
        QCOMPARE_GT(game.session.progress().carried.score, 10'000);
        QCOMPARE_LT(game.session.progress().carried.score, 5'500'000 / 480);
    }

    void aLoopThatIsSkippedCostsNothing() {
        ScriptedGame game = hurtingItself(15'000, "if not self then for i = 1, 400 do end end");
        QCOMPARE(game.hold("2").errors(), "");
        QCOMPARE(game.session.progress().carried.score, 15'000);
    }

    /// `micros` is less than one round takes on a fast machine. So many rounds as would fill a
    /// third of a second there must never be played.
    void aSlowRoundIsPricedByItsWork_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("round");
        QTest::addColumn<double>("micros");
        const auto row = [](const char* first, const char* round, double micros) {
            QTest::addRow("%s %s", first, round) << first << round << micros;
        };
        const char* texts = "local a, b, x = ('1'):rep(200000), ('1'):rep(200000)";
        row(texts, "x = a <= b", 5);
        row(texts, "x = a == b", 3);
        row(texts, "x = ({ [a] = 1 })[b]", 3);
        row(texts, "x = a + 1", 100);
        row(texts, "for _ = a, 1 do end", 100);
        row(texts, "tonumber(a)", 100);
        row(texts, "tonumber(a, 2)", 100);
        row(texts, "entity:move(a, 0)", 100);
        row(texts, "utf8.len(a)", 100);
        row(texts, "utf8.offset(a, 199999)", 100);
        row(texts, "utf8.codepoint(a, 1, -1)", 200);
        row(texts, "a:byte(1, -1)", 200);
        row(texts, "a:upper()", 50);
        row(texts, "a:find('2', 1, true)", 2);
        row(texts, "a:gsub('', '')", 1000);
        row(texts, "pcall(string.gsub, '1111112', '.', { ['1'] = a, ['2'] = {} })", 50);
        row(texts, "pcall(table.concat, { a, a, a, a, a, a, {} })", 50);
        row(texts, "pcall(string.format, '%s%s%s%s%d', a, a, a, a)", 50);
        row(texts, "table.sort({ a, b, a, b })", 20);
        row(texts, "pairs({ [a .. 1] = 1, [a .. 2] = 1 })", 100);
        row(texts, "pcall(entity.get, entity, a)", 300);
        row(texts, "print(a)", 10);
        row("local a, x = ('\\0'):rep(200000)", "x = a <= a", 1000);
        row("local a, x = ('\\0'):rep(8000)", "x = a <= a", 40);
        row("local a = ('\\x80'):rep(200000) local f = utf8.codes('')", "f(a, 1)", 50);
        row("local a = ('a'):rep(300)", "a:find('a*b')", 200);
        row("local f = ('a'):rep(300):gmatch('a*b')", "f()", 200);
        const char* numbers = "local vast, tiny, x = 1e308, 3e-300";
        row(numbers, "x = vast % tiny", 2);
        row(numbers, "x = _ % 3e-300", 1);
        row(numbers, "math.fmod(vast, tiny)", 2);
        row(numbers, "math.sin(vast)", 1);
        row(numbers, "x = vast .. tiny", 1);
        row(numbers, "string.format('%99.99f', vast)", 2);
        row("local x", "x = _ / 3 .. _ / 7", 0.4);
        row("local x", "x = 1.5 ^ 2.5", 0.1);
        row("", "math.log(3, 7)", 0.1);
        row("local function f(...) for _ = 1, 100 do select('#', ...) end end",
            "f(table.unpack({}, 1, 20000))", 2000);
        const char* list = "local t = {} for i = 1, 50000 do t[i] = -i end";
        row(list, "table.sort(t)", 5000);
        row(list, "table.insert(t, 1, table.remove(t, 1))", 500);
        row(list, "table.pack(table.unpack(t))", 300);
        row(list, "next(t)", 500);
        row(list, "pairs(t)", 2000);
        row("local t = {} for i = 1, 2e5 do t[-i] = 1 end for i = 1, 2e5 do t[-i] = nil end",
            "next(t)", 100);
        row("local t, x = {} for i = 1, 2000 do t[i * 2047] = i end", "x = t[2047 * 3000]", 2);
        row("", "pcall(error)", 2);
        row("", "pcall(entity.get, entity, 'Nothing like it')", 20);
        row("", "entity:add('Walker') entity:remove('Walker')", 0.2);
        row("", "entity:get('Transform').position.x = 5", 0.2);
        row("entity:add('Collidable')", "entity:move(0, 900) entity:move(0, -900)", 2);
        const char* giant = "local c = entity:add('Collidable') c.size = { 900, 900 }";
        row(giant, "entity:move(0, 0.1) entity:move(0, -0.1)", 1);
        row(giant, "entity:setPosition(_, 5)", 0.2);
        row(giant, "c.size.x = 800 + _", 0.2);
        const char* crowd = "entity:add('Collidable') for i = 1, 500 do local box = "
                            "world:spawn('builtin:crate', 20 + 2 * i, 9) "
                            "if box then box:setPosition(5, 9) end end";
        row(crowd, "entity:setPosition(5, 7.9) entity:move(0, 0.5)", 20);
        row(crowd, "world:raycast(5, 6, 5, 9)", 20);
        row(crowd, "world:spawn('builtin:crate', 5, 9)", 1);
        row(crowd, "world:find('Nobody')", 10);
        row(crowd, "world:findIn(0, 0, 9, 9)", 10);
        row("", "world:raycast(5, 5, 5, 30000)", 20);
        row("", "world:findIn(0, 0, 9, 9)", 0.2);
        row("", "world:playSound('builtin:jump') world:showText('Hello')", 0.2);
    }
    void aSlowRoundIsPricedByItsWork() {
        QFETCH(QString, first);
        QFETCH(QString, round);
        QFETCH(double, micros);
        ScriptedGame game(looping(first.toStdString(), round.toStdString()));
        const QString errors = game.hold("1").errors();
        QVERIFY2(errors.contains("too much work") || errors.contains("memory"), qPrintable(errors));
        QVERIFY(game.session.progress().carried.score * 100 * micros < 333'000);
    }

    void scriptsShareTheMemoryThatTheirFilesKeep() {
        const auto hoarder = [](const std::string& name) {
            return "local t, s = {}, ('x'):rep(99999) for i = 1, 500 do t[i] = s .. i end "
                   "return { name = '" +
                   name + "' }";
        };
        const RegistryPtr registry = registryOf({hoarder("A"), hoarder("B"), scriptWith("")});
        QVERIFY(registry->find("A") && !registry->find("B") && registry->find("Test"));
    }

    void theClockIsTheLastResort() {
        const auto level = compiled(room(), {updating("while true do end")});
        setLastResortTime(-1ms);
        QVERIFY(ScriptedGame(level).hold("1").errors().contains("too long for this computer"));
    }

    /// Each round is far shorter than a move of the clock, and all of them far longer.
    void theClockAddsUpShortRounds() {
        ScriptedGame game = hurtingItself(1'000'000, "local s = ('\\0'):rep(100) for i = 1, 50 do "
                                                     "if s < s then end end");
        setLastResortTime(1ms);
        QVERIFY2(game.hold("2").errors().contains("too long for this computer"),
                 qPrintable(game.errors()));
    }
};

const Registered<RunawayTest> registered;

} // namespace
} // namespace gantry::test

#include "runaway_test.moc"
