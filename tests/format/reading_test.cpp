#include "shared/format/document_file.h"
#include "shared/format/project_file.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace gantry::test {
namespace {

/// A whole first line, so that what follows starts at line 2, column 1.
constexpr const char* header = "{\"format\": \"gantry-level\", \"version\": 1,\n";

Result<ReadDocument> read(const std::string& text) {
    return readDocument(SourceText("a.json", text), DocumentKind::Level);
}

std::string placed(const Problem& problem) {
    return fmt::format("{}:{} {}", problem.line, problem.column, problem.message);
}

std::string refusalOf(const std::string& text) {
    const auto result = read(text);
    return result ? "accepted" : placed(result.error());
}

class ReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void malformedFileIsRefusedWithItsPlace_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("refusal");
        const auto file = [](const QByteArray& text, const QString& refusal) {
            QTest::newRow(qPrintable(refusal)) << text << refusal;
        };
        const auto body = [&](const QByteArray& text, const QString& refusal) {
            file(header + text, refusal);
        };
        const auto block = [&](const QByteArray& text, const QString& refusal) {
            body("\"layers\": [{\"id\": \"g\", \"blocks\": [\n" + text + "]}]}", refusal);
        };
        file(" \n", "1:1 The file is empty.");
        file(QByteArray("{}\n\0", 4), "2:1 This is not a text file, or it is damaged.");
        file("[1]", R"(1:1 This is not a gantry-level file: it has no "format".)");
        file(R"({"format": "gantry-prefab"})",
             R"(1:12 The format is "gantry-prefab", where "gantry-level" is needed.)");
        file(R"({"format": "gantry-level"})", R"(1:1 The file has no "version".)");
        file("{\"format\": \"gantry-level\",\n\"version\": 1.5}",
             R"(2:12 "version" must be a whole number, not 1.5.)");
        file("{\"entities\": [7], \"format\": \"gantry-level\",\n\"version\": 2}",
             "2:12 The file is version 2, which is newer than this Gantry reads (1).");
        body("<<<<<<< HEAD\n\"name\": \"a\"\n=======\n>>>>>>> theirs\n}",
             "2:1 The file holds git conflict markers.");
        body("\"name\": \"a\"\n=======\n}", "3:1 The file holds git conflict markers.");
        body(R"("x": "art\ui"})",
             "2:12 This is not valid JSON: a backslash in text must be doubled.");
        body("\"x\": \"caf\xE9\"}", "2:10 This is not valid JSON: the text is not saved as UTF-8.");
        body(R"("entities": [{"ID": "a"}]})", R"(2:15 This entity has no "id".)");
        body(R"("name": "a")", "2:12 The file ends before it is complete.");
        body(R"("name": "é" "x": 1})",
             "2:13 This is not valid JSON: unexpected text; expected ',' or '}'.");
        body(R"("x": 1"y": 1})",
             "2:7 This is not valid JSON: unexpected text; expected ',' or '}'.");
        body(R"("x" 1})", "2:5 This is not valid JSON: unexpected number; expected ':'.");
        body(R"("x": [1,,2]})", "2:9 This is not valid JSON: unexpected ','; expected a value.");
        body(R"("x": True})", "2:6 This is not valid JSON: this is not text in double quotes, a "
                              "number, true or false.");
        body(R"(/* éé */ "x": ?})", "2:15 This is not valid JSON: this is not text in double "
                                    "quotes, a number, true or false.");
        body(R"(name: 1})", "2:1 This is not valid JSON: this is not text in double quotes, a "
                            "number, true or false.");
        body("\"x\": \"a\n}", "2:8 This is not valid JSON: the closing quote is missing.");
        body("\"x\": \"ab\r\n}", "2:9 This is not valid JSON: the closing quote is missing.");
        body(R"("x": "art\crate"})",
             "2:11 This is not valid JSON: a backslash in text must be doubled.");
        body("\"x\": \"\xFF\"}", "2:7 This is not valid JSON: the text is not saved as UTF-8.");
        body(R"("x": 1e999})", "2:6 This is not valid JSON: number overflow parsing '1e999'.");
        body(R"("x": 1} {})", "2:9 This is not valid JSON: unexpected '{'; expected end of input.");
        body(R"("x": 1, "x": 2})", R"(2:9 The key "x" is given twice.)");
        body("\"x\": " + QByteArray(5000, '['),
             "2:133 Brackets are nested deeper than the limit of 128.");
        body(R"("name": 5})", R"(2:9 "name" must be text in quotes, not 5.)");
        body(R"("entities": {}})", R"(2:13 "entities" must be a list in [ ], not an object.)");
        body(R"("entities": [[]]})", "2:14 An entity must be an object in { }, not a list.");
        body(R"("entities": [{}]})", R"(2:14 This entity has no "id".)");
        body(R"("entities": [{"id": "a"}, {"id": "a"}]})",
             R"(2:34 An earlier entity already has the id "a".)");
        body(R"("entities": [{"id": "a", "components": {"Goal": true}}]})",
             R"(2:49 "Goal" must be an object in { }, not true or false.)");
        body(R"("layers": [{"id": "a"}, {"id": "a"}]})",
             R"(2:32 An earlier layer already has the id "a".)");
        body(R"("layers": [{"id": "a", "depth": 1e9}]})",
             R"(2:33 "depth" must be a number from -30000 to 30000, not 1000000000.)");
        block("1", "3:1 A block must be an object in { }, not 1.");
        block(R"({"origin": [1]})", R"(3:12 "origin" must be [x, y].)");
        block(R"({"origin": [0, 4000000000]})",
              "3:16 An origin's y must be a number from -30032 to 30032, not 4000000000.");
        block(R"({"rows": [1]})", "3:11 A row must be text in quotes, not 1.");
        block(R"({"rows": ["H.x"]})", R"(3:14 "x" is not a kind of cell.)");
        block(R"({"rows": ["HH"], "origin": [29999, 0]})",
              "3:13 This cell is outside the world, which reaches 30000 cells each way.");
    }

    void malformedFileIsRefusedWithItsPlace() {
        QFETCH(QByteArray, text);
        QTEST(QString::fromStdString(refusalOf(text.toStdString())), "refusal");
    }

    void placesAreExactFarIntoAFile() {
        const std::string text =
            header + std::string(700, '\n') + std::string(3000, ' ') + "\"name\": 5}";
        COMPARE_TEXT(refusalOf(text), "702:3009 \"name\" must be text in quotes, not 5.");
    }

    void fileCutAtAnyByteIsRefusedAtItsEnd() {
        const std::string whole =
            header + std::string(R"("name": "é\u00e9\\", "layers": [{"id": "g",
        "blocks": [{"rows": ["H"]}]}], "entities": [{"id": "a", "x": [true, null, -1.5e3]}]})");
        QVERIFY(read(whole));
        for (std::size_t length = 1; length < whole.size(); ++length) {
            const std::string cut = whole.substr(0, length);
            const QStringList lines = QString::fromStdString(cut).split('\n');
            COMPARE_TEXT(refusalOf(cut), fmt::format("{}:{} The file ends before it is complete.",
                                                     lines.size(), lines.back().size() + 1));
        }
    }

    void commentsAndTrailingCommasAreRead() {
        const auto result = must(
            read(header + std::string("\"name\": \"a // b /* c */,]\", // note\n"
                                      "        \"entities\": [{\"id\": \"a\",}, /* \"x\" */ ],}")));
        COMPARE_TEXT(result.document.name(), "a // b /* c */,]");
        QCOMPARE(result.document.entities.size(), 1U);
        COMPARE_TEXT(placed(result.warnings.at(0)),
                     "2:29 The file has comments, which saving will drop.");
    }

    void rowsRunFromTheTopAndLaterBlocksWin() {
        const auto result = must(read(header + std::string(R"("layers": [{"id": "g", "blocks": [
{"origin": [-1, 5], "rows": ["R", "-H"]},
{"origin": [-1, 5], "rows": [".^"]}]}]})")));
        const Terrain& cells = result.document.cellsOf("g");
        QCOMPARE(cells.at({-1, 6}), Cell::SlopeRight);
        QCOMPARE(cells.at({-1, 5}), Cell::OneWay);
        QCOMPARE(cells.at({0, 5}), Cell::Hazard);
        COMPARE_TEXT(placed(result.warnings.at(0)),
                     "4:32 An earlier block also has the cell (0, 5); this later one is used.");
    }

    void aProjectsIconAndVersionAreKeptWhateverTheyHold() {
        Problems warnings;
        ProjectFile project = must(readProjectFile(
            {"gantry.json", R"({"format": "gantry-project", "version": 1, "icon": [7],
                               "gameVersion": "1.0 beta"})"},
            warnings));
        QCOMPARE(warnings.size(), 1U);
        COMPARE_TEXT(project.gameVersion, "1.0 beta");
        COMPARE_TEXT(project.icon, "");
        const auto reread = [&] {
            return must(readProjectFile({"gantry.json", writeProjectFile(project)}, warnings));
        };
        QVERIFY(reread().unknown.find("icon"));
        COMPARE_TEXT(reread().gameVersion, "1.0 beta");
        project.icon = "me.png";
        COMPARE_TEXT(reread().icon, "me.png");
        QVERIFY(reread().unknown.empty());
    }

    void projectKeepsItsStartTitleMusicAndEnding() {
        Problems warnings;
        const ProjectFile read = must(readProjectFile(
            {"gantry.json", R"({"format": "gantry-project", "version": 1, "titleMusic": "",
"start": {"lives": 5, "power": 1, "bombs": 2}, "ending": "Конец"})"},
            warnings));
        COMPARE_TEXT(placed(warnings.at(0)),
                     R"(2:35 "start" has no key "bombs"; it does nothing.)");
        const std::string saved = writeProjectFile(read);
        QVERIFY(saved.find(R"({"bombs": 2, "lives": 5, "power": 1, "score": 0})") != saved.npos);
        const ProjectFile again = must(readProjectFile({"gantry.json", saved}, warnings));
        QVERIFY(again.start == (Carried{.lives = 5, .score = 0, .power = 1}));
        COMPARE_TEXT(again.titleMusic, "");
        COMPARE_TEXT(again.ending, "Конец");
    }

    void projectNamesItsLevelsInText() {
        Problems warnings;
        const auto project = readProjectFile(
            {"gantry.json", "{\"format\": \"gantry-project\", \"version\": 1,\n\"levels\": [1]}"},
            warnings);
        COMPARE_TEXT(formatProblem(project.error()),
                     "gantry.json:2:12: error: A level's path must be text in quotes, not 1. "
                     "Did you mean \"1\", in quotes?");
    }
};

const Registered<ReadingTest> registered;

} // namespace
} // namespace gantry::test

#include "reading_test.moc"
