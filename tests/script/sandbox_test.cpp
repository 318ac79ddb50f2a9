#include "tests/script/scripted_level.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

class SandboxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingLeadsOutside() {
        ScriptedGame game(updating("print(io, os, package, require, load, loadfile, dofile, debug, "
                                   "collectgarbage, coroutine, "
                                   "getmetatable, setmetatable, rawset, xpcall, string.dump, "
                                   "('').dump, math.randomseed)"));
        QCOMPARE(game.hold("1").printed.split(' '), QStringList(17, "nil"));
    }

    void bytecodeIsRefused() {
        QVERIFY(messagesOf(registryOf({"\x1bLuaT"})->problems()).find("bytecode") !=
                std::string::npos);
    }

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
        row("local a, b = ('\\0'):rep(200000), ('\\0'):rep(200000) while a <= b do end",
            "too much work");
        row("local t, s = {}, ('x'):rep(99999) while true do t[#t + 1] = s .. #t end", "32 MB");
        // In large pieces, so that memory runs out before time does, even under a sanitizer.
        row("local t, s = {}, ('x'):rep(9999) "
            "pcall(function() for i = 1, 1e9 do t[i] = s:rep(9) end end)",
            "32 MB");
        row("local s = 'x' while true do s = s .. s end", "256 KB");
        row("pcall(string.rep, 'x', 1e12)", "256 KB");
        row("pcall(string.rep, '', 1e18)", "too much work");
        row("pcall(string.find, ('a'):rep(60), ('a*'):rep(20) .. 'b')", "search");
        row("pcall(string.match, ('a'):rep(40), ('a?'):rep(40) .. ('a'):rep(40))", "search");
        row("pcall(string.gsub, ('a'):rep(100000), '.-b', '')", "search");
        row("pcall(string.match, ('a'):rep(9000), '^%a*[^b]-.*b')", "search");
        row("for _ in ('^'):rep(9000):gmatch('^*^*b') do end", "search");
        row("for _ in ('('):rep(100000):gmatch('%b()') do end", "search");
        row("string.find(('a'):rep(200000), ('a'):rep(100000) .. 'b', 1, true)", "search");
        row("local s = ('a'):rep(3000) while true do s:find('a*b') end", "too much work");
        row("pcall(table.move, {}, 1, 1e15, 2)", "too much work");
        row("pcall(table.concat, {}, '', 1, 1e15)", "too much work");
        row("local t = {} for i = 1, 50000 do t[i] = -i end while true do table.sort(t) end",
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

    void aCallbackThatCallsItselfIsStopped() {
        ScriptedGame game("local test = { name = 'Test' } function test.update() return "
                          "test.update() end return test");
        QVERIFY(game.hold("1").errors().contains("too much work"));
    }

    void whatIsStoredInFieldsIsLimited() {
        const auto errorsOf = [](const std::string& body) {
            return ScriptedGame(updating("local sign = entity:add('Sign') " + body))
                .hold("1")
                .errors();
        };
        QVERIFY(errorsOf("sign.text = ('x'):rep(5000)").contains("4 KB"));
        QVERIFY(errorsOf("for i = 1, 6000 do sign.text = 'n' .. i end").contains("5,000"));
        QCOMPARE(errorsOf("for i = 1, 6000 do sign.text = 'n' .. i % 9 end"), "");
    }

    void aScriptThatStoresNothingNewOutlastsOneThatStoresTooMuch() {
        const std::string greedy = "return { name = 'Greedy', update = function(self, entity) for "
                                   "i = 1, 6000 do entity:add('Sign').text = 'n' .. i end end }";
        ScriptedGame game(
            compiled(room(R"({"Greedy": {}, "Test": {}})"),
                     {greedy, updating("entity:get('Sign').text = 'n1' print('went on')")}));
        QCOMPARE(game.hold("1").printed, "went on");
        QCOMPARE(game.session.scriptErrors().size(), 1U);
    }

    void everydayPatternsAreWithinTheLimits() {
        ScriptedGame game(updating(
            "print(#('  ' .. ('word '):rep(200)):match('^%s*(.-)%s*$')) "
            "print(('speed = 10, mode = fast'):match('^(%a+)%s*=%s*(%d+),%s*(%a+)%s*=%s*(%a+)$')) "
            "local sum = 0 for x, y in ('1,20;'):rep(800):gmatch('(%d+),(%d+);?') do "
            "sum = sum + x + y end "
            "print(sum, select(2, ('ab=c, '):rep(600):gsub('%f[%w]([%w_]+)=([^,]+)', '%2')))"));
        QCOMPARE(game.hold("1").errors(), "");
        QCOMPARE(game.printed, "999|speed 10 mode fast|16800 600");
    }

    void scriptsThatSetEachOtherOffAreStopped() {
        ScriptedGame game(scriptWith(R"(
            start = function(self, entity) entity:hurt(1) end,
            damage = function(self, entity) entity:get('Health').lost = 0 entity:hurt(1) end)"),
                          room(R"({"Test": {}, "Health": {}})"));
        QVERIFY(game.hold("2").errors().contains("too much work"));
    }

    void honestWorkAndGarbageAreWithinTheLimits() {
        ScriptedGame game(
            updating("for i = 1, 200 do local s = ('x'):rep(50000) .. i end "
                     "print(pcall(error, 'mine'), ('3, 4'):match('^(%d+),%s*(%d+)$'))"));
        QCOMPARE(game.hold("5").errors(), "");
        QVERIFY(game.printed.startsWith("false 3 4|"));
    }

    void hiddenStateIsAnErrorThatAsksForAField_data() {
        QTest::addColumn<QString>("top");
        QTest::addColumn<QString>("body");
        const auto row = [](const char* top, const char* body) {
            QTest::newRow(body) << top << body;
        };
        row("", "count = 1");
        row("", "_G.count = 1");
        row("", "math.count = 1");
        row("", "self.count = 1");
        row("", "entity.count = 1");
        row("", "world.count = 1");
        row("local count = 0", "count = count + 1");
        row("local count = 0", "pcall(function() count = 1 end)");
        row("local seen = { n = 0 }", "seen.n = 1");
        row("local deep = { { {} } }", "table.insert(deep[1][1], 1)");
        row("local order = { 2, 1 }", "table.sort(order)");
    }
    void hiddenStateIsAnErrorThatAsksForAField() {
        QFETCH(QString, top);
        QFETCH(QString, body);
        const std::string script = top.toStdString() + " " + updating(body.toStdString());
        Problems problems = registryOf({script})->problems();
        if (problems.empty()) {
            problems = ScriptedGame(script).hold("1").session.scriptErrors();
        }
        QCOMPARE(problems.size(), 1U);
        QVERIFY2(problems[0].message.find("Declare a field") != std::string::npos,
                 problems[0].message.c_str());
        QCOMPARE(problems[0].line, 3);
    }

    void stateCannotHideInAClosureOrAnIterator() {
        for (const std::string top :
             {"local function counter() local n = 0 return function() n = n + 1 end end local step "
              "= counter() ",
              "local step = ('a b'):gmatch('%a') ", "local step = pairs({1, 2}) "}) {
            QVERIFY(messagesOf(registryOf({top + updating("step()")})->problems())
                        .find("hidden state") != std::string::npos);
        }
    }

    void constantsAndLocalsOfACallAreFine() {
        ScriptedGame game(
            "local sizes = { 1, 2, big = 4 } for i = 1, 2 do sizes[i] = sizes[i] * 10 end " +
            updating("local sum = 0 local function add(n) sum = sum + n end "
                     "for _, n in pairs(sizes) do add(n) end print(sum, #sizes, "
                     "table.concat(sizes, '+'))"));
        QCOMPARE(game.hold("1").printed, "34 2 10+20");
    }
};

const Registered<SandboxTest> registered;

} // namespace
} // namespace gantry::test

#include "sandbox_test.moc"
