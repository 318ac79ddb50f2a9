#include "shared/core/files.h"
#include "shared/play/status.h"
#include "tests/script/scripted_level.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace gantry::test {
namespace {

class ApiTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void movesWithOnlyATransform() {
        ScriptedGame game(scriptWith(R"(
            fields = { speed = { type = 'number', default = 3 }, age = { type = 'int', state = true } },
            update = function(self, entity)
              self.age = self.age + 1
              entity:move(self.speed / 60, 0)
            end)"),
                          room(R"({"Test": {"speed": 15}})"));
        QCOMPARE(game.hold("40").position(), (Point{15, 3}));
        QCOMPARE(game.field("age"), Value(40));
    }

    void aColliderStopsAtTheWall() {
        ScriptedGame game(updating("print((entity:move(4, 0)))"),
                          room(R"({"Test": {}, "Collidable": {}})"));
        QCOMPARE(game.hold("3").printed, "4.0|1.5|0.0");
    }

    void aPlatformTakesItsRiderAlong() {
        ScriptedGame game(updating("if world:tick() >= 30 then entity:move(0.125, 0.0625) end"),
                          room(R"({"Test": {}, "Collidable": {}})").place("box", "crate", 5, 4));
        QCOMPARE(game.hold("46").position("box"), (Point{7, 5}));
    }

    void aChildMovesRelativeToItsParent() {
        TestLevel level = room("{}").with("it", R"({"Test": {}})", "P").at("it", 0, 2);
        ScriptedGame game(updating("entity:move(0.5, 0)"), level);
        QCOMPARE(game.hold("4").position().x, 3.5);
    }

    void phasesStartAgainFromAStepThatIsNotThere() {
        ScriptedGame game(updating("local boss = entity:get('Phases') print(boss.current) "
                                   "boss.current = -3"),
                          room(R"({"Test": {}, "Phases": {"phases": [{}, {}, {}]}})"));
        QCOMPARE(game.hold("2").printed, "0|0");
    }

    void calls_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("printed");
        const auto row = [](const char* name, const char* body, const char* printed) {
            QTest::newRow(name) << body << printed;
        };
        row("place",
            "entity:setPosition(1.5, 4.75) print(entity:distanceTo(world:player()), "
            "entity:position())",
            "3.0 1.5 4.75");
        row("names", "print(entity:name(), world:find('it') == entity, world:find('nobody'))",
            "it true nil");
        row("components",
            "print(entity:has('Gravity'), entity:add('Gravity', {maxFallSpeed = 7}).maxFallSpeed, "
            "entity:remove('Gravity'), entity:get('Gravity'))",
            "false 7.0 true nil");
        row("self", "print(entity:get('Test') == self)", "true");
        row("range", "local h = entity:add('Health') h.points = -5 print(h.points)", "1");
        row("vector",
            "local t = entity:get('Transform') local old = t.position t.position.x = 7 t.scale = "
            "{2, 3} print(old.x, t.position, t.scale)",
            "5.0 (7, 3, 0) (2, 3, 1)");
        row("enum", "local f = entity:add('Facing') f.direction = 'left' print(f.direction)",
            "left");
        row("links",
            "local s = entity:add('Signal') s.targets = {world:player(), entity} print(#s.targets, "
            "s.targets[2])",
            "2 it");
        row("area",
            "print(#world:findIn(0, 0, 9, 9), #world:findIn(4, 2, 6, 4), #world:findIn(0, 0, 9, 9, "
            "'Walker'), #world:findAll('Test'))",
            "2 1 1 1");
        row("rays",
            "local hit = world:raycast(5, 3, 21, 3) print(('%.1f'):format(hit.x), hit.entity, "
            "world:raycast(5, 2, "
            "0, 2).entity == world:player(), world:raycast(5, 3, 6, 9))",
            "11.0 nil true nil");
        row("cells", "print(world:cell(3.5, 0.5), world:cell(3.5, 1.5))", "solid empty");
        row("buttons", "print(world:isHeld('fire'), world:isPressed('fire'), world:isHeld('up'))",
            "true true false");
        row("spawn",
            "local box = world:spawn('builtin:crate', 7, 3) print(box:name(), world:find('Crate') "
            "== box, world:spawn('builtin:crate', 7, 3), box:position())",
            "Crate true nil 7.0 3.0");
        row("score", "world:addScore(30) world:addScore(-5) print(world:score(), world:lives())",
            "25 3");
    }
    void calls() {
        QFETCH(QString, body);
        QFETCH(QString, printed);
        ScriptedGame game(updating(body.toStdString()));
        QCOMPARE(game.hold("1 fire").errors(), "");
        QCOMPARE(game.printed, printed);
    }

    void mistakesSayWhatIsWrong_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* body, const char* said) {
            QTest::newRow(body) << body << said;
        };
        row("entity:mvoe(1, 0)", "Did you mean");
        row("entity.move(1, 0)", "colon");
        row("world.player()", "colon");
        row("entity:get('Gravty')", "Gravity");
        row("entity:get('Intent')", "no component");
        row("entity:remove('Transform')", "cannot be removed");
        row("entity:move(0/0, 0)", "not a number");
        row("entity:add('Facing').direction = 'up'", "Facing.direction");
        row("entity:add('Signal').targets[1] = entity", "read-only");
        row("entity:signal()", "no Signal");
        row("entity:hold('run')", "no button");
        row("world:spawn('builtin:' .. 'crate', 1, 1)", "in full");
        row("self.count = 0.5", "whole number");
        row("self.count = nil", "whole number");
        row("local g = entity:add('Gravity') entity:remove('Gravity') print(g.weight)", "removed");
        row("error({})", "It failed");
        row("print(#entity)", "length of a userdata");
        row("print(#nil)", "length of a nil");
        row("table.insert({}, 3, 1)", "out of bounds");
        row("table.remove({ 1 }, 3)", "out of bounds");
    }
    void mistakesSayWhatIsWrong() {
        QFETCH(QString, body);
        QFETCH(QString, said);
        ScriptedGame game(scriptWith(
            "fields = { count = { type = 'int' } }, update = function(self, entity, world)\n" +
            body.toStdString() + " end"));
        QVERIFY2(game.hold("1").errors().contains(said), qPrintable(game.errors()));
        const Problem& error = game.session.scriptErrors().front();
        COMPARE_TEXT(error.file, "1.lua");
        QCOMPARE(error.line, 3);
        COMPARE_TEXT(error.entity, "it");
    }

    void anErrorTurnsOffOnlyThatComponent() {
        ScriptedGame game(updating("entity:move(1, 0) assert(entity:name() ~= 'it')"),
                          room().with("other", R"({"Test": {}})"));
        game.hold("5");
        QCOMPARE(game.position().x, 6.0);
        QCOMPARE(game.position("other").x, 5.0);
    }

    void aFieldThatWasSetToNilIsThereForTheNextEntity() {
        ScriptedGame game(scriptWith(R"(
            fields = { n = { type = 'int', default = 4 }, on = { type = 'bool', default = true } },
            update = function(self, entity)
              print(self.n, self.on)
              self.n, self.on = nil, nil
              for i = 1, 50000 do local garbage = {} end
              if entity:name() == 'a' then entity:remove('Test') end
            end)"),
                          room().with("a", R"({"Test": {}})").with("z", R"({"Test": {"n": 5}})"));
        QCOMPARE(game.hold("1").printed, "4 true|4 true|5 true");
    }

    void callbacksComeInOrder() {
        ScriptedGame game(scriptWith(R"(
            start = function() print('start') end,
            update = function(self, entity, world) print('update') end,
            touch = function(self, entity, world, other) print('touch', other:name()) entity:hurt(2) end,
            damage = function(self, entity, world, amount) print('damage', amount) end,
            destroy = function(self, entity, world)
              print('destroy', entity:position())
              world:spawn('builtin:coin', 8, 3)
            end)"),
                          room(R"({"Test": {}, "Health": {"points": 2}})").at("it", 2, 2));
        QCOMPARE(game.hold("3").printed, "start|update|touch Player|damage 2|destroy 2.0 2.0");
        QVERIFY(!game.session.world().isAlive(game.entity()));
        QCOMPARE(game.session.world().entitiesWith({"Collectible"}).size(), 1U);
    }

    void aTouchIsToldOnceUntilTheyPart() {
        ScriptedGame game(scriptWith("touch = function() print('touch') end"),
                          room().at("it", 2, 2));
        QCOMPARE(game.hold("30").printed, "touch");
        QCOMPARE(game.hold("30 right, 40 left").printed, "touch|touch");
    }

    void signalsPassBetweenScriptsAndTurnThemOn() {
        const TestLevel level = room(R"({"Test": {}, "Signal": {"targets": ["ear", "motor"]}})")
                                    .with("ear", R"({"Ear": {}})")
                                    .with("motor", R"({"Motor": {}})");
        ScriptedGame game(compiled(
            level,
            {updating("local t = world:tick() if t == 2 or t == 5 then entity:signal(t == 2) "
                      "elseif t == 8 then entity:signal() end"),
             "return { name = 'Ear', signal = function(_, _, world, on) print(world:tick(), on) "
             "end }",
             "return { name = 'Motor', update = function(_, entity) entity:move(1, 0) end }"}));
        QCOMPARE(game.hold("20").printed, "2 true|5 false|8 true|9 false");
        QCOMPARE(game.position("motor").x, 4.0);
    }

    void holdingButtonsDrivesABodyAsThePlayerWould() {
        ScriptedGame driven(updating("world:player():hold('right', 'jump')"));
        ScriptedGame played(updating(""));
        QCOMPARE(driven.hold("25 left").position("P"), played.hold("25 right jump").position("P"));
    }

    void aDestroyedPlayerLosesOneLifeAndStartsAgain() {
        ScriptedGame game(scriptWith(R"(
            start = function() print('start') end,
            update = function(self, entity, world) if world:tick() == 3 then entity:destroy() end end)"),
                          room("{}").with("P", R"({"Test": {}})"));
        QCOMPARE(game.hold("90").printed, "start|start");
        QCOMPARE(game.session.progress().carried.lives, 2);
    }

    void sceneryThatIsNamedCanBeFound() {
        const TestLevel level = room().with("marker", "{}").at("marker", 9, 2).with("rock", "{}");
        ScriptedGame game(updating("print(world:find('marker'):position())"), level);
        QCOMPARE(game.hold("1").printed, "9.0 2.0");
        QVERIFY(game.session.level().find("rock")->isScenery);
    }

    void oneScriptAddsAnother() {
        ScriptedGame game(
            compiled(room(), {updating("entity:add('Other', {n = 4}) entity:remove('Test')"),
                              "return { name = 'Other', fields = { n = { type = 'int' } }, start = "
                              "function(self) print(self.n) end }"}));
        QCOMPARE(game.hold("3").printed, "4");
    }

    void soundsEffectsAndTextComeOutOfTheSession() {
        ScriptedGame game(scriptWith(R"(start = function(self, entity, world)
            world:playSound('builtin:door') world:playEffect('smoke', 2, 7) world:showText('Run!', 0.5) end)"));
        const auto happenings = game.hold("1").session.happenings();
        QVERIFY(std::ranges::count(happenings, "builtin:door", &Happening::sound) == 1);
        QCOMPARE(happenings.back().effect, Effect::Smoke);
        QCOMPARE(happenings.back().event.position.y.toDouble(), 7.0);
        COMPARE_TEXT(statusOf(game.hold("29").session).sign, "Run!");
        COMPARE_TEXT(statusOf(game.hold("1").session).sign, "");
    }

    void theFirstEndingStands() {
        QCOMPARE(
            ScriptedGame(updating("world:win() world:lose()")).hold("5").session.progress().outcome,
            Outcome::Won);
        QCOMPARE(ScriptedGame(updating("world:lose()")).hold("5").session.progress().outcome,
                 Outcome::Lost);
    }

    void anyFieldOfAnyComponentSurvivesItsExtremes() {
        for (const std::string& name : builtinRegistry()->names()) {
            std::string body = "local c = entity:add('" + name +
                               "') local v = ({1e9, -1e9, 0})[world:tick() % 3 + 1]\n";
            for (const Field& field : builtinRegistry()->find(name)->fields) {
                const bool isNumber =
                    field.kind == FieldKind::Int || field.kind == FieldKind::Number;
                const std::string member = "c['" + field.name + "']";
                body += member + " = " + (isNumber ? "v" : member) + "\n";
            }
            ScriptedGame game(updating(body),
                              room(R"({"Test": {}, "Collidable": {}, "Gravity": {}})"));
            QVERIFY2(game.hold("6").errors().isEmpty(), qPrintable(game.errors()));
        }
    }

    void theExamplesOfTheReferenceRun() {
        const QString page =
            QString::fromStdString(must(readFile(Path(GANTRY_SOURCE_DIR) / "docs/lua-api.md")));
        const QRegularExpression example("```lua\n(.*?)```",
                                         QRegularExpression::DotMatchesEverythingOption);
        int count = 0;
        for (const auto& match : example.globalMatch(page)) {
            const std::string script = match.captured(1).toStdString();
            const RegistryPtr registry = registryOf({script});
            COMPARE_TEXT(messagesOf(registry->problems()), "");
            const ComponentType& type = registry->types().rbegin()[1];
            TestLevel level = room("{}").at("it", 5, 2);
            Record& components = level.document().entities["it"].components;
            components.recordAt(type.name);
            for (const std::string& needed : type.needs) {
                components.recordAt(needed);
            }
            QCOMPARE(ScriptedGame(script, level).hold("60, 90 right").errors(), "");
            ++count;
        }
        QVERIFY(count >= 8);
    }
};

const Registered<ApiTest> registered;

} // namespace
} // namespace gantry::test

#include "api_test.moc"
