#include "shared/script/bound.h"
#include "shared/script/hidden_state.h"
#include "shared/script/sandbox.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

constexpr int unbounded = -1;

/// Of a function with this body, in a file that starts with `top`.
int boundOf(const QString& top, const QString& body) {
    const std::string text = (top + " return { function(self) " + body + " end }").toStdString();
    script::Sandbox sandbox;
    script::Allowance allowance;
    std::optional<int> bound;
    const auto failure = sandbox.protect(allowance, [&](lua_State* lua) {
        sandbox.runFile(script::Source(text));
        script::forbidHiddenState(lua);
        lua_geti(lua, -1, 1);
        bound = script::boundOfFunction(lua);
    });
    if (failure) {
        throw std::runtime_error(failure->message);
    }
    return bound.value_or(unbounded);
}

class BoundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// A loop is three loads and a start, and one step for each round. A function ends with one.
    void aPlainFunctionHasItsLongestRunAsItsBound_data() {
        QTest::addColumn<QString>("top");
        QTest::addColumn<QString>("body");
        QTest::addColumn<int>("steps");
        const auto row = [](const char* top, const char* body, int steps) {
            QTest::addRow("%s %s", top, body) << top << body << steps;
        };
        row("", "", 1);
        row("", "for i = 1, 8 do end", 4 + 8 + 1);
        row("", "for i = 1, 495 do end", 500);
        row("", "for i = 10, -10, -7 do end", 4 + 3 + 1);
        row("", "for i = 1, 3 do end for i = 1, 5 do end", 4 + 3 + 4 + 5 + 1);
        row("", "for i = 1, 3 do for j = 1, 5 do end end", 4 + 3 * (4 + 5 + 1) + 1);
        // One that never runs is taken to run once.
        row("", "for i = 900, 1 do end", 4 + 1 + 1);
        row("", "for i = 1, 8 do if self then break end end", 4 + 8 * (2 + 1) + 1);
        row("local n = 6", "for i = 1, n do end", 4 + 6 + 1);
        // `#t` is four instructions in place of one load, and `t[i]` is two.
        row("local t = { 5, 6, 7 }", "for i = 1, #t do local x = t[i] end", 7 + 3 * (2 + 1) + 1);
        // A sum or difference is two more.
        row("local t = { 5, 6, 7 }", "for i = 1, #t - 1 do end", 9 + 2 + 1);
        row("local n = 6", "for i = 1, n + 100 do end", 6 + 106 + 1);
        row("local t = { a = { 'text', true }, f = math.abs }", "return t", 3);
        row("local globals = _G", "return globals", 3);
    }
    void aPlainFunctionHasItsLongestRunAsItsBound() {
        QFETCH(QString, top);
        QFETCH(QString, body);
        QTEST(boundOf(top, body), "steps");
    }

    void whatMayBeLongOrSlowHasNone_data() {
        QTest::addColumn<QString>("top");
        QTest::addColumn<QString>("body");
        const auto row = [](const char* top, const char* body) {
            QTest::addRow("%s %s", top, body) << top << body;
        };
        row("", "for i = 1, 496 do end");
        row("", "for i = 496, 1, -1 do end");
        row("", "for a = 1, 8 do for b = 1, 8 do for c = 1, 8 do end end end");
        row("", "for i = 1, 4, 0 do end");
        row("", "for i = 1, self do end");
        row("", "for i = 1, self + 1 do end");
        row("", "for i = 1, #self do end");
        row("", "for i = self or 1, 4 do end");
        row("", "for i = 1, self or 4 do end");
        row("local n = 4.0", "for i = 1, n do end");
        row("local n = 4", "for i = 1, n << 40 do end");
        row("local low, high = math.mininteger, math.maxinteger", "for i = low, high do end");
        row("local t = { 1 }", "for i = 1, 9 ^ t do end");
        row("", "while self do end");
        row("", "for i = 1, 4 do ::again:: goto again end");
        row("", "for _ in self do end");
        row("", "self[self] = 1");
        row("", "return self % 3");
        row("", "return self % self");
        row("", "return self .. self");
        row("", "return { self }");
        row("", "return function() end");
        row("", "return 'A string of more than forty bytes is read.'");
        row("local s = ('x'):rep(41)", "return s");
        row("local t = { [('x'):rep(41)] = 1 }", "return t");
        row("local t = { [2047] = 1 }", "return t");
        row("local t = { { f = function() end } }", "return t");
        row("local t = { [function() end] = 1 }", "return t");
        row("local t = { ('x'):rep(1000):byte(1, -1) }", "return t");
        row("local t = {} t.t = t", "return t");
        row("local step = ipairs({})", "return step");
    }
    void whatMayBeLongOrSlowHasNone() {
        QFETCH(QString, top);
        QFETCH(QString, body);
        QCOMPARE(boundOf(top, body), unbounded);
    }
};

const Registered<BoundTest> registered;

} // namespace
} // namespace gantry::test

#include "bound_test.moc"
