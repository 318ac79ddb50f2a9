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

    void ofSeveralChangedLocalsTheFirstIsTold() {
        std::string script = "local n, all = 0, {}\n";
        for (int line = 2; line < 30; ++line) {
            script += "function all.f" + std::to_string(line) + "() n = 1 end\n";
        }
        QCOMPARE(registryOf({script + updating("all.f9()")})->problems().at(0).line, 2);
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

    void aTableOfTheFileMayHoldItself() {
        ScriptedGame game("local ring = { 5, 7 } ring.next = ring " +
                          updating("for i = #ring, 1, -1 do print(ring.next.next[i]) end"));
        QCOMPARE(game.hold("1").printed, "7|5");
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
