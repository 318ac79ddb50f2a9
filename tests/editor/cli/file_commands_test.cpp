#include "tests/asset/gltf_writer.h"
#include "tests/runtime/programs.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

QJsonArray problemsOf(const Finished& run) {
    return run.json().value("problems").toArray();
}

/// `new`, `check`, `fmt` and `info`, and what all the commands have in common.
class FileCommandsTest : public QObject {
    Q_OBJECT

    const Scratch scratch_;
    const Path example_ = scratch_.write("example.level.json", exampleLevel);

private Q_SLOTS:
    void everyCommandHasHelpAndAVersion() {
        const QString version = cli({"--version"}).out;
        QVERIFY(version.contains(QRegularExpression(R"(^gantry \d+\.\d+\.\d+\n$)")));
        for (const std::string name : {"new", "check", "fmt", "schema", "info", "run", "render",
                                       "solve", "test", "import", "merge", "git-setup", "ship"}) {
            const Finished help = cli({name, "--help"});
            QCOMPARE(help.status, 0);
            QVERIFY(help.out.contains(QString::fromStdString("Usage: gantry " + name)));
            QCOMPARE(cli({name, "--version"}).out, version);
        }
    }

    void badUsageIsStatusTwoWithOneObject() {
        const std::vector<std::pair<Words, QString>> cases{
            {{}, "A command is required"},
            {{"chek"}, "Did you mean \"check\"?"},
            {{"check"}, "PATH is required"},
            {{"check", example_, "--fast"}, "--fast"},
            {{"render", example_}, "--output is required"},
            {{"info", scratch_.path()}, "not a level"},
            {{"check", scratch_.path()}, "not a project"},
            {{"info", scratch_.write("bad.glb", "not a model")}, "bad.glb: error"}};
        for (auto [words, cause] : cases) {
            QCOMPARE(cli(words).out, "");
            words.emplace_back("--json");
            const Finished run = cli(words);
            QVERIFY2(run.err.contains(cause), qPrintable(run.err));
            QCOMPARE(run.status, 2);
            QCOMPARE(problemsOf(run).size(), 1);
        }
    }

    void aMalformedFileIsRefusedWithItsPositionByEveryCommand() {
        const std::string text = "{\"format\": \"gantry-level\",\n \"version\": ?}";
        const Path file = scratch_.write("bad.level.json", text);
        const Path output = scratch_ / "output";
        for (Words words : std::vector<Words>{{"check"},
                                              {"fmt"},
                                              {"info"},
                                              {"run"},
                                              {"render", "-o", output},
                                              {"ship", "-o", output}}) {
            words.insert(words.end(), {file, "--json"});
            const Finished run = cli(words);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains("bad.level.json:2:13: error: "), qPrintable(run.err));
            QCOMPARE(problemsOf(run).at(0)["line"], 2);
        }
        QCOMPARE(must(readFile(file)), text);
        QVERIFY(!exists(output));
    }

    void aNewProjectIsNamedAfterItsFolderAndHasNoErrors() {
        const Path folder = scratch_ / "Rafał/уровень 1";
        QCOMPARE(cli({"new", folder.string() + "/"}).status, 0);
        QVERIFY(must(readFile(folder / "gantry.json")).find(R"("name": "уровень 1")") !=
                std::string::npos);
        QCOMPARE(problemsOf(cli({"check", folder, "--json"})), QJsonArray());

        must(makeFolders(scratch_ / "blank"));
        QCOMPARE(cli({"new", scratch_ / "blank", "--template", "empty"}).status, 0);
        const Finished check = cli({"check", scratch_ / "blank"});
        QCOMPARE(check.out, "0 errors, 2 warnings\n");
        QCOMPARE(check.status, 0);
    }

    void newRefusesAUsedFolderAndAnUnknownTemplate() {
        const Path mine = scratch_.write("used/notes.txt", "mine");
        QCOMPARE(cli({"new", scratch_ / "used"}).status, 2);
        QVERIFY(!exists(scratch_ / "used/gantry.json"));
        QCOMPARE(cli({"new", mine}).status, 2);
        QCOMPARE(must(readFile(mine)), "mine");

        const Finished unknown = cli({"new", scratch_ / "unmade", "--template", "racing"});
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.err.contains("empty, platformer"));
        QVERIFY(!exists(scratch_ / "unmade"));
    }

    void checkFindsFilesThatAreMissingOrDoNotLoad() {
        scratch_.write("art/crate.png", pngOf(imageOf(1, {0xffff0000})));
        scratch_.write("art/torn.png", "not a picture");
        scratch_.write("art/torn.glb", "not a model");
        const Path level = scratch_.write(
            "art/a.level.json",
            levelText("'#'", "{'id': 'a', 'components': {'Sprite': {'asset': 'Crate.png'}}},"
                             "{'id': 'b', 'components': {'Sprite': {'asset': 'torn.png'}}},"
                             "{'id': 'c', 'components': {'Model': {'asset': 'torn.glb'}}},"
                             "{'id': 'd', 'components': {'Sprite': {'asset': 'crate.png'}}}"));
        const Finished run = cli({"check", level, "--json"});
        QCOMPARE(run.status, 1);
        QStringList blamed;
        for (const QJsonValue problem : problemsOf(run)) {
            QVERIFY(!problem["file"].toString().isEmpty());
            if (problem["severity"] == "error") {
                blamed.append(problem["entity"].toString());
            }
        }
        QCOMPARE(blamed, (QStringList{"a", "b", "c"}));
        QVERIFY(run.err.contains("Did you mean \"crate.png\"?"));
    }

    void checkGoesThroughEveryLevelOfAProject() {
        const Path project = writeProject(scratch_, "three", "Three", {"{", corridor("#", 5), ""});
        remove(project / "3.level.json");
        const Finished run = cli({"check", project});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.out, "2 errors, 0 warnings\n");
        QVERIFY(run.err.contains("1.level.json:1:"));
        QVERIFY(run.err.contains("\"3.level.json\" is missing"));
        QCOMPARE(cli({"check", writeProject(scratch_, "none", "None", {})}).status, 1);
    }

    void aBrokenPrefabFailsAProjectOnlyOnceALevelHasIt() {
        scratch_.write("idle/gantry.json",
                       R"({"format": "gantry-project", "version": 1, "levels": ["a.level.json"]})");
        scratch_.write("idle/cut.prefab.json", "{");
        const std::string start = R"({"format": "gantry-level", "version": 1, "entities": )";
        scratch_.write("idle/a.level.json", start + "[]}");
        QCOMPARE(cli({"check", scratch_ / "idle"}).status, 0);
        scratch_.write("idle/a.level.json",
                       start + R"([{"id": "a", "prefab": "cut.prefab.json"}]})");
        QCOMPARE(cli({"check", scratch_ / "idle"}).status, 1);
    }

    void aPrefabNeedsOneRootButNoPlayer() {
        const std::string start = R"({"format": "gantry-prefab", "version": 1, "entities": )";
        const Path one = scratch_.write("one.prefab.json", start + R"([{"id": "a"}]})");
        QCOMPARE(cli({"check", one}).out, "0 errors, 0 warnings\n");
        const Path two =
            scratch_.write("two.prefab.json", start + R"([{"id": "a"}, {"id": "b"}]})");
        QCOMPARE(cli({"check", two}).status, 1);
        QCOMPARE(cli({"fmt", two}).status, 0);
    }

    void fmtIsCanonicalAndKeepsHowTheLevelPlays() {
        const Path copy = scratch_ / "copy.level.json";
        QCOMPARE(cli({"fmt", example_, "-o", copy}).status, 0);
        QCOMPARE(must(readFile(example_)), std::string(exampleLevel));
        const std::string canonical = must(readFile(copy));
        QVERIFY(canonical.find("\"box\"") < canonical.find("\"hero\""));
        QCOMPARE(cli({"fmt", copy, "--json"}).json()["changed"], false);
        QCOMPARE(must(readFile(copy)), canonical);
        QCOMPARE(cli({"run", copy, "--inputs", winningInputs}).out,
                 cli({"run", example_, "--inputs", winningInputs}).out);
        QCOMPARE(cli({"fmt", copy, "-o", scratch_ / "nowhere/a.json"}).status, 2);
    }

    void fmtKeepsAndReportsUnknownKeys() {
        const Path file = scratch_.write(
            "odd.level.json", R"({"format":"gantry-level","version":1,"weather":"rain"})");
        const Finished run = cli({"fmt", file});
        QCOMPARE(run.status, 0);
        QVERIFY(run.err.contains("odd.level.json:1:38: warning: "));
        QVERIFY(must(readFile(file)).find(R"("weather": "rain")") != std::string::npos);
    }

    void infoCountsALevel() {
        const QJsonObject info = cli({"info", example_, "--json"}).json();
        QCOMPARE(info["entities"], 3);
        QCOMPARE(info["terrain_cells"], 16 + 3);
        QCOMPARE(info["art_cells"], 0);
        QVERIFY(cli({"info", example_}).out.contains("terrain_cells: 19\n"));
    }

    void infoMeasuresAModel() {
        Gltf square;
        square.set("animations", "[{'name': 'bob', 'samplers': [{'input': 4, 'output': 5}], "
                                 "'channels': [{'sampler': 0, 'target': {'node': 0, 'path': "
                                 "'translation'}}]}]");
        const QJsonObject info =
            cli({"info", scratch_.write("square.glb", square.binary()), "--json"}).json();
        QCOMPARE(info["triangles"], 2);
        QCOMPARE(info["bounds"]["min"].toArray(), (QJsonArray{-0.5, -0.5, 0}));
        QCOMPARE(info["bounds"]["max"].toArray(), (QJsonArray{0.5, 0.5, 0}));
        QCOMPARE(info["animations"].toArray(), QJsonArray{"bob"});
    }
};

const Registered<FileCommandsTest> registered;

} // namespace
} // namespace gantry::test

#include "file_commands_test.moc"
