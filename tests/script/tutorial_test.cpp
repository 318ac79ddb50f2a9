#include "shared/components/transform.h"
#include "shared/schema/script.h"
#include "tests/script/scripted_level.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace gantry::test {
namespace {

std::string sourceText(const Path& file) {
    return must(readFile(Path(GANTRY_SOURCE_DIR) / file));
}

/// The first group of each match.
QStringList matches(const std::string& text, const QString& pattern) {
    QStringList found;
    const QRegularExpression expression(pattern, QRegularExpression::DotMatchesEverythingOption);
    for (const auto& match : expression.globalMatch(QString::fromStdString(text))) {
        found << match.captured(1);
    }
    return found;
}

QStringList inOrder(QStringList names) {
    names.sort();
    return names;
}

std::string tutorialScript(const QString& name) {
    return matches(sourceText("docs/scripting.md"), "```lua\n(.*?)```")
        .filter("name = \"" + name + "\"")
        .value(0)
        .toStdString();
}

bool isNear(double value, double wanted) {
    return std::abs(value - wanted) < 0.01;
}

/// The tutorial, the template and the definitions do what they say.
class TutorialTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyExampleHasATestHere() {
        QCOMPARE(matches(sourceText("docs/scripting.md"), "```lua\n.*?name = \"(\\w+)"),
                 QStringList({"Spin", "Trapdoor", "Attract", "Vending", "Tally"}));
    }

    void spinMakesHalfATurnEachSecond() {
        ScriptedGame game(tutorialScript("Spin"), room(R"({"Spin": {}})"));
        game.hold("60");
        QCOMPARE(game.session.world().get<Transform>(game.entity())->rotation.z.toDouble(), 180.0);
    }

    void theTrapdoorGivesWayAfterHalfASecondAndIsBackTwoLater() {
        ScriptedGame game(
            tutorialScript("Trapdoor"),
            room("{}").place("door", "block", 5, 3, R"({"Trapdoor": {}})").at("P", 5, 4.25));
        const auto isSolid = [&] {
            return game.session.world().has<Collidable>(game.entity("door"));
        };
        QCOMPARE(game.hold("30").position("P").y, 4.25);
        game.hold("1");
        QVERIFY(!isSolid());
        QCOMPARE(game.hold("119").position("P").y, 1.75);
        QVERIFY(!isSolid());
        game.hold("1");
        QVERIFY(isSolid());
        QCOMPARE(game.errors(), "");
    }

    void attractBringsInOnlyWhatIsWithinFourCells() {
        ScriptedGame game(tutorialScript("Attract"), room("{}")
                                                         .with("P", R"({"Attract": {}})")
                                                         .place("near", "coin", 5.25, 1.75)
                                                         .place("far", "coin", 5.75, 1.75));
        game.hold("60");
        QCOMPARE(game.session.progress().carried.score, 100);
        QCOMPARE(game.position("far").x, 5.75);
    }

    void vendingGivesThreeCoinsTwoCellsAbove() {
        const std::string clock =
            R"({"Timer": {"onTime": 5, "offTime": 5}, "Signal": {"targets": ["it"]}})";
        ScriptedGame game(tutorialScript("Vending"),
                          room(R"({"Vending": {}})").with("clock", clock));
        QCOMPARE(game.hold("60").printed, "2 left|1 left|0 left");
        TestGame again(
            compiled(room(R"({"Vending": {}})").with("clock", clock), {tutorialScript("Vending")}));
        again.hold("60");
        QCOMPARE(again.spawned("builtin:coin"), std::vector<Point>(3, {5, 5}));
    }

    void tallyFailsOnLineFour() {
        ScriptedGame game(tutorialScript("Tally"), room(R"({"Tally": {}})"));
        QVERIFY(game.hold("1").errors().contains("field"));
        QCOMPARE(game.session.scriptErrors().at(0).line, 4);
    }

    void theTemplateGreetsAndBobs() {
        ScriptedGame game(sourceText("assets/scripts/template.lua"),
                          room(R"({"NewComponent": {}})"));
        QVERIFY(isNear(game.hold("60").position().y, 4));
        QVERIFY(isNear(game.hold("60").position().y, 3));
        QCOMPARE(game.printed, "Hello from it");
    }

    void theTemplatesCommentedCallbacksLoad() {
        QString text = QString::fromStdString(sourceText("assets/scripts/template.lua"));
        text.replace(QRegularExpression("-- (\\w+ = function|  if|end,)"), "\\1");
        const RegistryPtr registry = registryOf({text.toStdString()});
        QCOMPARE(registry->find("NewComponent")->script->callbacks.size(), callbackNames.size());
    }

    void theDefinitionsNameEveryMethodAndCallback() {
        const std::string definitions = sourceText("assets/scripts/gantry.d.lua");
        for (const auto& [owner, file] : {std::pair{"Entity", "shared/script/entity_methods.cpp"},
                                          {"World", "shared/script/world_methods.cpp"}}) {
            // Scripts cannot list methods, so they are read from the table that registers them.
            const QString table = matches(sourceText(file), "pushMethods\\((.*?);").value(0);
            const QStringList real = matches(table.toStdString(), "\\{\"(\\w+)\",");
            QVERIFY(real.size() > 10);
            QCOMPARE(inOrder(matches(definitions, QString("function %1:(\\w+)").arg(owner))),
                     inOrder(real));
        }
        QStringList callbacks;
        for (const std::string_view name : callbackNames) {
            callbacks << QString::fromStdString(std::string(name));
        }
        QCOMPARE(inOrder(matches(definitions, "@field (\\w+)\\? fun")), inOrder(callbacks));
    }

    /// Projects get new definitions only with a higher revision. Raise it, and then pin both here.
    void theDefinitionsChangeOnlyWithTheirRevision() {
        const std::string definitions = sourceText("assets/scripts/gantry.d.lua");
        QCOMPARE(matches(definitions, "\n-- Revision (\\d+)"), QStringList{"1"});
        QCOMPARE(definitions.size(), 6674U);
    }

    void thePageOnComponentsInCppQuotesTheSources() {
        const std::string sources = sourceText("shared/components/conveyor.h") +
                                    sourceText("shared/components/conveyor.cpp") +
                                    sourceText("shared/components/builtin.cpp") +
                                    sourceText("shared/sim/simulation.cpp") +
                                    sourceText("shared/sim/systems/surfaces.cpp");
        const QStringList quotes =
            matches(sourceText("docs/adding-a-component.md"), "```cpp\n(.*?)```");
        QCOMPARE(quotes.size(), 5);
        for (const QString& quote : quotes) {
            QVERIFY2(sources.find(quote.toStdString()) != std::string::npos, qPrintable(quote));
        }
    }
};

/// The scripts of the sample games.
class SampleScriptsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLooseRockWaitsForThePlayerAndThenShatters() {
        ScriptedGame game(sourceText("levels/platformer/scripts/loose.lua"),
                          room(R"({"Loose": {}})").at("it", 5, 7));
        QCOMPARE(game.hold("60").position().y, 7.0);
        QCOMPARE(game.hold("30 right").position().y, 7.0);
        QVERIFY(game.hold("20").position().y < 7);
        QVERIFY(!game.hold("40").session.world().isAlive(game.entity()));
        QCOMPARE(game.errors(), "");
    }

    void aSkittishCoinFleesAndIsCaught() {
        ScriptedGame game(sourceText("levels/platformer/scripts/skittish.lua"),
                          room("{}").place("coin", "coin", 5, 1.5, R"({"Skittish": {}})"));
        QCOMPARE(game.hold("10").position("coin").x, 5.0);
        QVERIFY(game.hold("25 right").position("coin").x > 7);
        QCOMPARE(game.hold("90 right").session.progress().carried.score, 100);
    }

    void theMagnetTakesCoinsAndLeavesHearts() {
        ScriptedGame game(sourceText("levels/shooter/scripts/magnet.lua"),
                          room("{}")
                              .with("P", R"({"Magnet": {}})")
                              .place("coin", "coin", 5, 3)
                              .place("heart", "heart", 4, 3));
        QCOMPARE(game.hold("60").session.progress().carried.score, 100);
        QCOMPARE(game.position("heart"), (Point{4, 3}));
    }

    void aMissileTurnsAtItsRateUntilItsFuelIsGone() {
        ScriptedGame game(sourceText("levels/shooter/scripts/homing.lua"),
                          room(R"({"Homing": {"turnSpeed": 60, "fuel": 20},
                                   "Projectile": {"speed": 1, "angle": 90}})"));
        QCOMPARE(game.hold("10").field("angle", "Projectile").number(), 100.0);
        QCOMPARE(game.hold("30").field("angle", "Projectile").number(), 110.0);
    }
};

const Registered<TutorialTest> tutorial;
const Registered<SampleScriptsTest> samples;

} // namespace
} // namespace gantry::test

#include "tutorial_test.moc"
