#include "editor/ship/archive.h"
#include "editor/ship/game_files.h"
#include "editor/ship/player_files.h"
#include "editor/ship/ship.h"
#include "shared/asset/image_file.h"
#include "tests/runtime/programs.h"
#include "tests/support/suite.h"

#include <QDir>

#include <future>

namespace gantry::test {
namespace {

namespace fs = std::filesystem;

Project projectNamed(const Scratch& scratch, const std::string& name) {
    return must(openProject(writeProject(scratch, "project", name, {corridor("########", 6.5)})));
}

QStringList namesIn(const Path& folder) {
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

std::string leadingTo(const std::string& next) {
    return levelText("'#'", "{'id': 'exit', 'components': {'Goal': {'next': '" + next + "'}}}");
}

/// `music`, and an entity that makes `sound`.
std::string levelSounding(const std::string& music, const std::string& sound) {
    std::string text = levelText(
        "'#'", "{'id': 'bell', 'components': {'Cues': {'cues': [{'sound': '" + sound + "'}]}}}");
    return text.insert(text.find('{') + 1, "\"music\": \"" + music + "\",");
}

/// Of the files that go into the game from the project.
QStringList ownFilesOf(const GameFiles& game) {
    QStringList names;
    for (const auto& [place, file] : game.cargo) {
        if (place.string().starts_with(shippedProjectFolder)) {
            names << QString::fromStdString(place.lexically_relative(shippedProjectFolder));
        }
    }
    return names;
}

/// Why shipping was refused, or empty.
QString refusalOf(const Project& project, const ShipOptions& options) {
    const auto shipped = shipGame(project, options);
    QString text;
    for (const Problem& problem : shipped ? Problems() : shipped.error()) {
        text += QString::fromStdString(formatProblem(problem)) + '\n';
    }
    return text;
}

/// What shipping does to the folder that it is given.
class ShipTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theProgramHasASafeName() {
        QCOMPARE(executableName("Rafał's  уровень 1"), "Rafał-s-уровень-1");
        QCOMPARE(executableName("../-rf <b>x</b>"), "rf-b-x-b");
        QCOMPARE(executableName("…"), "game");
        QCOMPARE(executableName("Data"), "Data-game");
        QVERIFY(executableName(std::string(1000, 'a')).size() < 255);
    }

    void everyErrorOfEveryLevelIsListedAndNothingIsMade() {
        const Scratch scratch;
        const Path project = writeProject(
            scratch, "project", "Game",
            {levelText("'#'", "{'id': 'a', 'components': {'Model': {'asset': 'lost.glb'}}}"), "{",
             levelText("'#'", "{'id': 'a', 'prefab': 'lost.prefab.json'}")});
        const QString refusal = refusalOf(must(openProject(project)), {scratch / "out"});
        QCOMPARE(refusal.count(": error: "), 3);
        QCOMPARE(namesIn(scratch.path()), QStringList{"project"});
    }

    void levelsThatGoalsLeadToAreShippedAndChecked() {
        const Scratch scratch;
        const Project project = must(
            openProject(writeProject(scratch, "project", "Game", {leadingTo("cave.level.json")})));
        scratch.write("project/cave.level.json", leadingTo("./deep/vault.level.json"));
        scratch.write("project/deep/vault.level.json", leadingTo("deep/../cave.level.json"));
        scratch.write("project/draft.level.json", "{");
        QCOMPARE(ownFilesOf(gatherGameFiles(project)),
                 (QStringList{"1.level.json", "cave.level.json", "deep/vault.level.json",
                              "gantry.json"}));

        scratch.write("project/deep/vault.level.json", leadingTo("draft.level.json"));
        QVERIFY(refusalOf(project, {scratch / "out"}).contains("draft.level.json:1:2: error"));
    }

    void theSoundsThatAProjectNamesAreShippedAndChecked() {
        const Scratch scratch;
        Project project = must(openProject(
            writeProject(scratch, "project", "Game", {levelSounding("song.wav", "bell.wav")})));
        project.file.titleMusic = "theme.wav";
        project.file.ending = "The end";
        project.file.id = "0123456789abcdef";
        const std::string sound = must(readFile(dataFolder() / "assets/sounds/win.wav"));
        const std::array names{"bell.wav", "song.wav", "theme.wav"};
        for (const char* name : names) {
            scratch.write(Path("project") / name, sound);
        }
        const GameFiles game = gatherGameFiles(project);
        QCOMPARE(ownFilesOf(game),
                 (QStringList{"1.level.json", "bell.wav", "gantry.json", "song.wav", "theme.wav"}));
        QVERIFY(!game.cargo.contains("data/assets/music/title.ogg"));
        QCOMPARE(std::get<std::string>(game.cargo.at("data/game/gantry.json").content),
                 writeProjectFile(project.file));

        for (const char* name : names) {
            scratch.write(Path("project") / name, "Not a sound");
        }
        QCOMPARE(refusalOf(project, {scratch / "out"}).count("is damaged"), 3);
        const Finished check = cli({"check", project.root});
        QCOMPARE(check.status, 1);
        QVERIFY(check.err.contains("The sound \"bell.wav\" is damaged"));
    }

    void theIconIsShippedAsASquareAndOneThatIsLostIsAWarning() {
        const Scratch scratch;
        Project project = projectNamed(scratch, "Game");
        const auto iconOf = [](const GameFiles& game) {
            const CargoFile& file = game.cargo.at("data/assets/icons/game.png");
            return must(decodeImage(std::get<std::string>(file.content), "icon"));
        };
        const QImage usual = iconOf(gatherGameFiles(project));
        QCOMPARE(usual.size(), QSize(256, 256));

        project.file.icon = "wide.png";
        const GameFiles lost = gatherGameFiles(project);
        QVERIFY(!hasErrors(lost.problems));
        QCOMPARE(std::ranges::count_if(lost.problems,
                                       [](const Problem& problem) {
                                           return problem.message.find("wide.png") !=
                                                  std::string::npos;
                                       }),
                 1);
        QCOMPARE(iconOf(lost), usual);

        QImage wide(4, 2, QImage::Format_RGB32);
        wide.fill(Qt::red);
        must(writePng(scratch / "project/wide.png", wide));
        const QImage own = iconOf(gatherGameFiles(project));
        QCOMPARE(own.size(), QSize(256, 256));
        QCOMPARE(qAlpha(own.pixel(0, 63)), 0);
        QCOMPARE(own.pixel(0, 64), qRgb(255, 0, 0));
        QCOMPARE(own.pixel(255, 191), qRgb(255, 0, 0));
        QCOMPARE(qAlpha(own.pixel(255, 192)), 0);
    }

    void whatAWeaponFiresIsShippedWithItsOwnAssets() {
        const Scratch scratch;
        const std::string gun =
            "{'id': 'a', 'components': {'Weapon': {'projectile': 'shot.prefab.json'}}}";
        const Project project =
            must(openProject(writeProject(scratch, "project", "Game", {levelText("'#'", gun)})));
        scratch.write("project/shot.prefab.json",
                      R"({"format": "gantry-prefab", "version": 1, "entities": [{"id": "root",
                          "components": {"Model": {"asset": "builtin:barrel"},
                          "Cues": {"cues": [{"sound": "builtin:big-explosion"}]}}}]})");
        const Cargo cargo = gatherGameFiles(project).cargo;
        QVERIFY(cargo.contains("data/game/shot.prefab.json"));
        QVERIFY(cargo.contains("data/assets/models/barrel.glb.baked"));
        QVERIFY(cargo.contains("data/assets/sounds/big-explosion.wav"));
    }

    void whatItDidNotMakeIsLeftAlone() {
        const Scratch scratch;
        const Project project = projectNamed(scratch, "Game");
        const Path notes = scratch.write("documents/notes.txt", "mine");
        const Path archive = scratch.write("out.zip", "mine too");
        QVERIFY(refusalOf(project, {scratch / "documents"}).contains("not a game shipped"));
        QVERIFY(refusalOf(project, {notes}).contains("not a game shipped"));
        QVERIFY(refusalOf(project, {project.root}).contains("the project itself"));
        QVERIFY(refusalOf(project, {scratch / "out", true}).contains("did not make"));
        QVERIFY(refusalOf(project, {notes / "out"}).contains("error"));
        QVERIFY(refusalOf(project, {}).contains("error"));
        QCOMPARE(must(readFile(notes)), "mine");
        QCOMPARE(must(readFile(archive)), "mine too");
        QCOMPARE(namesIn(scratch.path()), (QStringList{"documents", "out.zip", "project"}));
    }

    void shippingAgainReplacesItsOwnFilesAndKeepsAddedOnes() {
        const Scratch scratch;
        must(makeFolders(scratch / "out"));
        QCOMPARE(refusalOf(projectNamed(scratch, "Old"), {scratch / "out"}), "");
        scratch.write("out/data/game/saves/1.txt", "saved");
        scratch.write("out/Taken", "mine");
        fs::create_symlink("elsewhere", scratch / "out/link");

        QVERIFY(refusalOf(projectNamed(scratch, "Taken"), {scratch / "out"}).contains("out/Taken"));
        QVERIFY(exists(scratch / "out/Old"));

        QCOMPARE(refusalOf(projectNamed(scratch, "New"), {scratch / "out/"}), "");
        QVERIFY(exists(scratch / "out/New"));
        QVERIFY(!exists(scratch / "out/Old"));
        QVERIFY(exists(scratch / "out/New.desktop"));
        QVERIFY(!exists(scratch / "out/Old.desktop"));
        QCOMPARE(must(readFile(scratch / "out/Taken")), "mine");
        QCOMPARE(must(readFile(scratch / "out/data/game/saves/1.txt")), "saved");
        QCOMPARE(read_symlink(scratch / "out/link"), "elsewhere");
        QCOMPARE(namesIn(scratch.path()), (QStringList{"out", "project"}));
    }

    void cancellingAtAnyStepLeavesTheOldGameWhole() {
        const Scratch scratch;
        QCOMPARE(refusalOf(projectNamed(scratch, "Old"), {scratch / "out"}), "");
        const QStringList before = namesIn(scratch / "out");
        const Project project = projectNamed(scratch, "New");
        for (const double limit : {0.0, 0.1, 0.3, 0.45}) {
            const auto progress = [&](std::string_view, double done) { return done < limit; };
            QVERIFY(refusalOf(project, {scratch / "out", true, progress}).contains("cancelled"));
            QCOMPARE(namesIn(scratch / "out"), before);
            QCOMPARE(namesIn(scratch.path()), (QStringList{"out", "project"}));
        }
    }

    void theSameFilesGiveTheSameArchiveWhateverTheirTimes() {
        const Scratch scratch;
        const Path file = scratch.write("game/a.txt", "The same");
        const auto archived = [&](const char* name, std::chrono::hours age) {
            last_write_time(file, last_write_time(file) - age);
            must(writeArchive(scratch / name, scratch / "game", {{"a.txt", {file}}},
                              [](double) { return true; }));
            return must(readFile(scratch / name));
        };
        const std::string first = archived("first.zip", {});
        QVERIFY(first.find("game/a.txt") != std::string::npos);
        QVERIFY(archived("second.zip", std::chrono::hours(1001)) == first);
    }

    void anInterruptedCommandLeavesNothingBehind() {
        const Scratch scratch;
        Program command(programFolder() / "gantry", {"ship", projectNamed(scratch, "Game").root,
                                                     "-o", scratch / "out", "--zip"});
        QVERIFY(QTest::qWaitFor([&] { return namesIn(scratch.path()).size() > 1; }, 60'000));
        command.terminate();
        QVERIFY(command.finish().err.contains("cancelled"));
        QCOMPARE(namesIn(scratch.path()), QStringList{"project"});
    }

    void onAWorkerThreadProgressRisesFromZeroToOne() {
        const Scratch scratch;
        const Project project = projectNamed(scratch, "Game");
        std::vector<double> shares;
        const ShipOptions options{scratch / "out", false, [&](std::string_view, double done) {
                                      shares.push_back(done);
                                      return true;
                                  }};
        QCOMPARE(std::async(std::launch::async, refusalOf, project, options).get(), "");
        QVERIFY(std::ranges::is_sorted(shares));
        QCOMPARE(shares.front(), 0);
        QCOMPARE(shares.back(), 1);
    }
};

const Registered<ShipTest> registered;

} // namespace
} // namespace gantry::test

#include "ship_test.moc"
