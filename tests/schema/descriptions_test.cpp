#include "shared/components/builtin.h"
#include "shared/schema/conform.h"
#include "tests/schema/reference_page.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

Registry registryWith(Field field) {
    return Registry({{.name = "Made", .fields = {std::move(field)}}});
}

class DescriptionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void recordsAndNumbersAreEqualHoweverWritten() {
        QCOMPARE(json(R"({"b": 1e0, "a": [2.0]})"), json(R"({"a": [2], "b": 1})"));
        QVERIFY(json("1") != json("true"));
    }

    void valuesAreConformed_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("used");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char* path, const char* given, const char* used,
                            const char* problem) {
            QTest::addRow("%s %s", path, given) << path << given << used << problem;
        };
        row("Goal.size", "[2, 3]", "[2, 3]", "");
        row("Goal.size", "[2]", "[1, 2]", "error: Goal.size must be [x, y], not a list of 1 item.");
        row("Goal.size", "[3, null]", "[3, 2]", "error: Goal.size must be a number, not null.");
        row("Transform.scale", "[2, 3]", "[2, 3, 1]",
            "warning: Transform.scale has no z, so 1 is used. Write it as [x, y, z].");
        row("Pushable.speed", "-1", "0",
            "warning: Pushable.speed is -1, which is out of range, so 0 is used. Give a value from "
            "0 to 1000.");
        row("Pushable.speed", R"("1.5")", "1.5",
            "warning: Pushable.speed has its number 1.5 in quotes. Remove the quotes.");
        row("Pushable.speed", R"("1,5")", "5",
            R"(error: Pushable.speed must be a number, not "1,5". Did you mean 1.5, without quotes?)");
        row("Walker.jumpHold", "1.5", "12",
            "error: Walker.jumpHold must be a whole number, not 1.5.");
        row("Sprite.smooth", "1", "false",
            "error: Sprite.smooth must be true or false, not a number. Did you mean true?");
        row("Sprite.tint", R"("red")", "\"#ffffff\"",
            "error: Sprite.tint must be a colour such as \"#ff8800\", not \"red\".");
        row("Sprite.asset", "null", R"("")", "");
        row("Sprite.asset", "[]", R"("")",
            "error: Sprite.asset must be text in quotes, not a list.");
        row("Facing.direction", R"("Left")", R"("right")",
            R"(error: Facing.direction must be one of "left", "right", not "Left". Did you mean "left"?)");
        row("Gravity.grounded", "true", "false",
            "warning: Gravity.grounded is set by the game as it plays, so this value is ignored. "
            "Remove it.");
        row("Pushable.sped", "1", "null",
            R"(warning: Pushable has no field "sped"; it is kept but does nothing. Did you mean "speed"?)");
    }

    void valuesAreConformed() {
        QFETCH(QString, path);
        QFETCH(QString, given);
        const std::string component = path.section('.', 0, 0).toStdString();
        const std::string field = path.section('.', 1).toStdString();
        Problems problems;
        const Record result =
            conform(builtinRegistry()->find(component)->fields,
                    Record{{field, json(given.toStdString())}}, component, problems);
        QTEST(
            QString::fromStdString(toJson(result.contains(field) ? *result.find(field) : Value())),
            "used");
        QVERIFY(problems.size() <= 1);
        QTEST(QString::fromStdString(problems.empty() ? "" : formatProblem(problems[0])),
              "problem");
    }

    void typedNumberTakesAPointOrAComma() {
        QVERIFY(parseNumber("1,5") == 1.5 && parseNumber("-1.5") == -1.5);
        for (const char* wrong : {"", "1.5x", "nan", "inf", "1e999"}) {
            QVERIFY2(!parseNumber(wrong), wrong);
        }
    }

    void builtinDescriptionsAreSound() {
        for (const ComponentType& type : builtinRegistry()->types()) {
            for (const std::string& needed : type.needs) {
                QVERIFY2(builtinRegistry()->find(needed), needed.c_str());
            }
            for (const Field& field : type.fields) {
                Problems problems;
                QCOMPARE(conform(field, field.defaultValue, field.name, problems),
                         field.defaultValue);
                QVERIFY2(!field.notes.help.empty(), field.name.c_str());
            }
        }
    }

    void filesCannotNameInternalComponents() {
        QVERIFY(builtinRegistry()->indexOf("Intent"));
        QVERIFY(!builtinRegistry()->find("Intent"));
    }

    void unsoundDescriptionsAreRefused() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Registry({{.name = "A"}, {.name = "A"}}));
        QVERIFY_THROWS_EXCEPTION(
            std::invalid_argument,
            registryWith({.name = "on", .kind = FieldKind::Bool, .defaultValue = "yes"}));
    }

    void linksInsideAListAreFoundUnderItsName() {
        const Registry registry = registryWith(
            {.name = "doors", .kind = FieldKind::List, .parts = {{.kind = FieldKind::Entity}}});
        Record components = record(R"({"Made": {"doors": ["a", "", "b"]}})");
        registry.visitReferences(components, FieldKind::Entity,
                                 [](const Field& field, std::string& link) { link += field.name; });
        QCOMPARE(components, record(R"({"Made": {"doors": ["adoors", "", "bdoors"]}})"));
    }

    void referencePageIsUpToDate() {
        const Path file = Path(GANTRY_SOURCE_DIR) / "docs/components.md";
        const std::string page = referencePage(*builtinRegistry());
        if (qEnvironmentVariableIsSet("GANTRY_UPDATE_DOCS")) {
            must(writeFileAtomically(file, page));
        }
        QVERIFY2(must(readFile(file)) == page,
                 "Run this test with GANTRY_UPDATE_DOCS=1 to refresh docs/components.md.");
    }
};

const Registered<DescriptionsTest> registered;

} // namespace
} // namespace gantry::test

#include "descriptions_test.moc"
