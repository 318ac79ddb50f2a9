#include "shared/components/event_kind.h"
#include "tests/asset/gltf_writer.h"
#include "tests/runtime/programs.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QLibraryInfo>

namespace gantry::test {
namespace {

QStringList filesBelow(const Path& folder) {
    const QDir root(folder);
    QStringList files;
    for (QDirIterator entry(root.path(), QDir::Files, QDirIterator::Subdirectories);
         entry.hasNext();) {
        files.append(root.relativeFilePath(entry.next()));
    }
    files.sort();
    return files;
}

/// A level with a prefab, a model and a JPEG of its own, which are written into `folder`.
std::string levelWithArt(const Scratch& scratch, const Path& folder) {
    scratch.write(folder / "art/square.gltf", Gltf().text("square.bin"));
    scratch.write(folder / "art/square.bin", Gltf::buffer());
    scratch.write(folder / "art/unused.png", pngOf(imageOf(1, {0xff00ff00})));
    imageOf(1, {0xffff00ff}).save(QString::fromStdString(scratch / folder / "art/sign.jpg"));
    scratch.write(folder / "statue.prefab.json",
                  R"({"format": "gantry-prefab", "version": 1, "entities": [
                      {"id": "root", "components": {"Model": {"asset": "art/square.gltf"}}}]})");
    return levelText("'###'", "{'id': 'statue', 'prefab': 'statue.prefab.json', 'components': "
                              "{'Transform': {'position': [3, 3, 0]}}},"
                              "{'id': 'sign', 'components': {'Transform': {'position': [0, 3, 0]},"
                              "'Sprite': {'asset': 'art/sign.jpg'}}}");
}

/// One game, shipped by `gantry ship` from a project that is then deleted.
class ShippedGameTest : public QObject {
    Q_OBJECT

    const Scratch scratch_;
    const Path folder_ = scratch_ / "Rafał/моя игра";
    const Path program_ = folder_ / "уровень-1";
    QString expectedRun_;
    QImage expectedPicture_;

    QImage screenshotBy(const Path& program, const std::string& level) const {
        const Path png = scratch_ / "shot.png";
        remove(png);
        Program(program, {"--level", level, "--headless", "--screenshot", png}, noDisplay())
            .finish();
        return QImage(QString::fromStdString(png));
    }

private Q_SLOTS:
    void initTestCase() {
        const Path source = "Rafał/уровень 1";
        const Path project =
            writeProject(scratch_, source, "уровень 1",
                         {std::string(exampleLevel), levelWithArt(scratch_, source)});
        scratch_.write(source / "draft.level.json", exampleLevel);
        expectedRun_ = cli({"run", project, "--inputs", winningInputs, "--json"}).out;
        cli({"render", project, "--level", "2", "-o", scratch_ / "expected.png"});
        QVERIFY(expectedPicture_.load(QString::fromStdString(scratch_ / "expected.png")));
        QCOMPARE(cli({"ship", project / "1.level.json", "-o", folder_}).status, 2);

        const Finished shipped = cli({"ship", project, "-o", relative(folder_), "--zip", "--json"});
        QCOMPARE(shipped.status, 0);
        QCOMPARE(shipped.json()["executable"], QString::fromStdString(program_));
        QCOMPARE(shipped.json()["archive"], QString::fromStdString(folder_) + ".zip");
        remove_all(project);
    }

    void itPlaysAsTheProjectDid() {
        QVERIFY(expectedRun_.contains("\"won\""));
        QCOMPARE(Program(program_, {"--inputs", winningInputs, "--json"}).finish().out,
                 expectedRun_);
        QCOMPARE(Program(program_, {"--inputs", winningInputs, "--json", "--headless"}, noDisplay())
                     .finish()
                     .out,
                 expectedRun_);
        QCOMPARE(screenshotBy(program_, "2"), expectedPicture_);
    }

    void itHoldsOnlyWhatIsInUse() {
        QCOMPARE(
            filesBelow(folder_ / "data").filter(QRegularExpression("^(?!assets/sounds/)")),
            (QStringList{"assets/fonts/Inter-Bold.otf", "assets/fonts/Inter-Regular.otf",
                         "assets/icons/game.png", "assets/models/block.glb.baked",
                         "assets/models/goal.glb.baked", "assets/models/player.glb.baked",
                         "assets/music/title.ogg", "assets/prefabs/goal.prefab.json",
                         "assets/prefabs/player.prefab.json", "game/1.level.json",
                         "game/2.level.json", "game/art/sign.jpg", "game/art/square.gltf.baked",
                         "game/gantry.json", "game/statue.prefab.json"}));
        QCOMPARE(filesBelow(folder_ / "lib")
                     .filter(QRegularExpression(
                         R"(assimp|SDL|Widgets|^lib(asound|c|stdc\+\+|GLX|xcb)\.so)")),
                 QStringList());
    }

    void itHoldsTheSoundsThatAnyLevelMayMake() {
        QStringList expected{"menu-move.wav", "menu-select.wav"};
        for (const std::string_view event : eventNames) {
            expected.append(QString::fromUtf8(event) + ".wav");
        }
        expected.sort();
        QCOMPARE(filesBelow(folder_ / "data/assets/sounds"), expected);
    }

    void everyPartOfQtThatItLoadsIsItsOwn() {
        const QString systemPlugins = QLibraryInfo::path(QLibraryInfo::PluginsPath);
        const Finished run = Program(program_, {"--level", "2", "--ticks", "1"},
                                     {{"LD_DEBUG", "libs"}, {"QT_PLUGIN_PATH", systemPlugins}})
                                 .finish();
        QCOMPARE(run.status, 0);
        const QStringList bundled = filesBelow(folder_ / "lib");
        QStringList seen;
        for (const auto& match :
             QRegularExpression("calling init: (.*/(.*))").globalMatch(run.err)) {
            const QString name = match.captured(2);
            if (name.startsWith("libq", Qt::CaseInsensitive) || bundled.contains(name)) {
                QVERIFY2(isInside(match.captured(1).toStdString(), folder_), qPrintable(name));
                seen.append(name);
            }
        }
        for (const char* name : {"libQt6Core.so.6", "libQt6XcbQpa.so.6", "libqxcb.so",
                                 "libqjpeg.so", "libopenal.so.1", "libsndfile.so.1"}) {
            QVERIFY2(seen.contains(name), name);
        }
    }

    void everyLibraryHasANotice() {
        const QString index =
            QString::fromStdString(must(readFile(folder_ / "licences/index.txt")));
        for (const QString& library : filesBelow(folder_ / "lib")) {
            const QString notice = index.section(library + ": ", 1).section('\n', 0, 0);
            QVERIFY2(is_regular_file(folder_ / "licences" / notice.toStdString()),
                     qPrintable(library));
        }
        QVERIFY(exists(folder_ / "licences/common-licenses/LGPL-3"));
        QVERIFY(exists(folder_ / "licences/fonts-inter.txt"));
    }

    void theArchiveUnpacksToAGameThatRuns() {
        must(makeFolders(scratch_ / "unpacked"));
        const Finished unzipped = Program("cmake",
                                          {"-E", "chdir", scratch_ / "unpacked", "cmake", "-E",
                                           "tar", "xf", folder_.string() + ".zip"},
                                          {{"LC_ALL", "C.UTF-8"}})
                                      .finish();
        QCOMPARE(unzipped.status, 0);
        QCOMPARE(screenshotBy(scratch_ / "unpacked/моя игра/уровень-1", "2"), expectedPicture_);
    }

    void itHasALauncherBesideItsProgram() {
        const QString text = QString::fromStdString(must(readFile(folder_ / "уровень-1.desktop")));
        QVERIFY2(text.contains("\nName=уровень 1\n"), qPrintable(text));
    }

    void aLevelThatStandsAloneKeepsItsAssets() {
        const Path level = scratch_.write("alone/bay.level.json", levelWithArt(scratch_, "alone"));
        const Finished shipped = cli({"ship", level, "-o", scratch_ / "bay", "--json"});
        QVERIFY(shipped.json()["archive"].isNull());
        remove_all(scratch_ / "alone");
        QCOMPARE(screenshotBy(scratch_ / "bay/bay", "1"), expectedPicture_);
    }
};

const Registered<ShippedGameTest> registered;

} // namespace
} // namespace gantry::test

#include "shipped_game_test.moc"
