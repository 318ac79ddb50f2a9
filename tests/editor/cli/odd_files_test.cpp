#include "tests/asset/gltf_writer.h"
#include "tests/runtime/programs.h"
#include "tests/support/own_files.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

/// The project of own files, in folders with names that are not ASCII.
struct OwnProject {
    OwnProject() {
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(Qt::red);
        writeOwnFiles(scratch, folder, pngOf(picture));
    }

    Path operator/(const Path& file) const { return scratch / folder / file; }

    /// Throws if the file lacks `old`.
    void replace(const Path& file, const QString& old, const QString& fresh) const {
        QString text = QString::fromStdString(must(readFile(*this / file)));
        if (!text.contains(old)) {
            throw std::runtime_error(file.string() + " lacks " + old.toStdString());
        }
        scratch.write(folder / file, text.replace(old, fresh).toStdString());
    }

    const Scratch scratch;
    const Path folder = "Rafał/игра 1";
};

/// What the commands make of files that people have written or edited by hand.
class OddFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyKindIsCheckedAndFormattedAsItself() {
        const OwnProject project;
        for (const OwnFile& file : ownFiles()) {
            const Finished check = cli({"check", project / file.path});
            QCOMPARE(check.err + check.out, "0 errors, 0 warnings\n");
            QCOMPARE(cli({"fmt", project / file.path, "--json"}).json()["changed"], true);
            QCOMPARE(cli({"fmt", project / file.path, "--json"}).json()["changed"], false);
        }
        QCOMPARE(cli({"check", project / ""}).out, "0 errors, 0 warnings\n");
    }

    void aFileAloneIsCheckedAgainstWhatItNames_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("old");
        QTest::addColumn<QString>("fresh");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        const auto row = [](const QString& file, const QString& old, const QString& fresh,
                            int status, const QString& said) {
            QTest::newRow(qPrintable(said)) << file << old << fresh << status << said;
        };
        row("art/fox.sheet.json", "été.png", "gone.png", 1,
            "fox.sheet.json:2:17: error: The image");
        row("art/fox.sheet.json", "[4, 0, 2, 2]", "[7, 0, 2, 2]", 1, "outside");
        row("art/tiles.tileset.json", "[0, 0, 4, 8]", "[0, 0, 4, 9]", 1, "Tile 100 of");
        row("art/moss.theme.json", "tiles.tileset", "Tiles.tileset", 1, "wrong letter case");
        row("art/moss.theme.json", "\"id\": 2", "\"id\": 9", 0, "uses tile 9");
        row("art/moss.theme.json", "ladder", "Ladder", 2, "Did you mean \"ladder\"?");
        row("replays/bay.replay.json", "bay.level", "bar.level", 1,
            "replay.json:2:1: error: The level");
    }

    void aFileAloneIsCheckedAgainstWhatItNames() {
        QFETCH(QString, file);
        QFETCH(QString, old);
        QFETCH(QString, fresh);
        QFETCH(QString, said);
        const OwnProject project;
        project.replace(file.toStdString(), old, fresh);
        const Finished check = cli({"check", project / file.toStdString()});
        QVERIFY2(check.err.contains(said), qPrintable(check.err));
        QTEST(check.status, "status");
    }

    void backslashesWorkInEveryPath() {
        const OwnProject project;
        const Words run{"run", project / "", "--inputs", "40 right", "--json"};
        const QJsonValue entities = cli(run).json()["entities"];
        QCOMPARE(entities.toArray().size(), 4);
        for (const OwnFile& file : ownFiles()) {
            QString text = QString::fromStdString(file.text);
            project.scratch.write(project.folder / file.path,
                                  text.replace("/", "\\\\").toStdString());
        }
        for (const OwnFile& file : ownFiles()) {
            QCOMPARE(cli({"check", project / file.path}).err, "");
        }
        QCOMPARE(cli(run).json()["entities"], entities);
        QCOMPARE(cli({"test", project / "", "--json"}).json()["passed"], 1);
    }

    void aSingleBackslashThatMakesAnEscapeIsExplained() {
        const OwnProject project;
        project.replace("gantry.json", "/bay", "\\bay");
        const Finished check = cli({"check", project / ""});
        QCOMPARE(check.status, 1);
        QVERIFY(check.err.contains("has a single backslash"));
        QVERIFY(check.err.contains("Did you mean \"уровни/bay.level.json\"?"));
    }

    void fmtSaysThatItDropsCommentsAndKeepsThemInACopy() {
        const OwnProject project;
        for (const OwnFile& file : ownFiles()) {
            const Path path = project / file.path;
            for (const std::string ending : {".bak", ".2.bak"}) {
                const std::string text = "/* " + ending + " */" + file.text;
                project.scratch.write(path, text);
                const Finished run = cli({"fmt", path});
                QCOMPARE(run.status, 0);
                QVERIFY(run.err.contains(
                    ":1:1: warning: The file has comments, which saving will drop."));
                QVERIFY(
                    run.err.contains(QString::fromStdString(path.filename().string() + ending)));
                QCOMPARE(must(readFile(path.string() + ending)), text);
                QVERIFY(must(readFile(path)).starts_with("{\n"));
            }
        }
        const Path level = project.scratch.write("a.level.json", "/**/" + ownFiles()[1].text);
        QVERIFY(cli({"fmt", level, "-o", project / "b.level.json"}).err.contains("has comments"));
        QVERIFY(!exists(project.scratch / "a.level.json.bak"));
    }

    void noCommandPassesOverAMiscasedKey() {
        const OwnProject project;
        const Path level = project / "уровни/bay.level.json";
        const Path replay = project / "replays/bay.replay.json";
        const std::vector<std::tuple<Path, QString, std::vector<Words>>> cases{
            {replay, "outcome", {{"test", project / ""}, {"run", level, "--replay", replay}}},
            {project / "parts/box.prefab.json", "group", {{"run", level}, {"check", level}}},
            {project / "parts/moon.component.json", "values", {{"run", level}, {"check", level}}},
            {project / "art/tree.obj.import.json",
             "scale",
             {{"check", project / ""}, {"info", project / "art/tree.obj"}}},
            {project / "art/fox.sheet.json", "pivot", {{"info", project / "art/fox.sheet.json"}}},
            {level, "entities", {{"info", level}, {"run", level}, {"fmt", level}}}};
        for (const auto& [file, key, commands] : cases) {
            project.replace(file, '"' + key + '"', '"' + key.toUpper() + '"');
            for (const Words& words : commands) {
                const Finished run = cli(words);
                QVERIFY2(run.err.contains("Did you mean \"" + key + "\"?"), qPrintable(key));
                QCOMPARE(run.status, 0);
            }
        }
    }

    void aLoopOfParentsIsAnErrorAtItsKey() {
        const Scratch scratch;
        const Path level =
            scratch.write("a.level.json",
                          levelText("", "{'id': 'a', 'parent': 'b'},\n{'id': 'b', 'parent': 'a'}"));
        const Finished check = cli({"check", level});
        QCOMPARE(check.status, 1);
        QVERIFY(check.err.contains("a.level.json:4:13: error: b: It is its own ancestor"));
    }
};

const Registered<OddFilesTest> registered;

} // namespace
} // namespace gantry::test

#include "odd_files_test.moc"
