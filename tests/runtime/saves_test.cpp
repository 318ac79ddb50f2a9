#include "shared/project/new_project.h"
#include "tests/runtime/seat.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

#include <set>

namespace gantry::test {
namespace {

constexpr auto everything = Profile::Keeps::Everything;

Journey someJourney() {
    return {.reached = {{"levels/b.level.json", {{.lives = 2, .score = 70}, 2}}},
            .current = "levels/b.level.json",
            .bestScore = 900};
}

class SavesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void progressIsWrittenAsDocumentedAndReadBack() {
        const Scratch scratch;
        Profile(scratch / "new/folder", everything).set(someJourney());
        COMPARE_TEXT(must(readFile(scratch / "new/folder/progress.json")), R"({
  "format": "gantry-progress",
  "version": 1,
  "bestScore": 900,
  "continue": "levels/b.level.json",
  "reached": {
    "levels/b.level.json": {"lives": 2, "number": 2, "power": 0, "score": 70}
  }
}
)");
        QVERIFY(Profile(scratch / "new/folder", everything).journey() == someJourney());
    }

    void whatIsNotKeptIsNeitherReadNorWritten() {
        const Scratch scratch;
        scratch.write("progress.json", "cut");
        Profile profile(scratch.path(), Profile::Keeps::Options);
        profile.set(someJourney());
        QVERIFY(profile.takeProblems().empty());
        COMPARE_TEXT(must(readFile(scratch / "progress.json")), "cut");
        Profile(scratch.path(), Profile::Keeps::Nothing).set(PlayerPreferences{.musicVolume = 1});
        QVERIFY(!exists(scratch / "options.json"));
    }

    void everyNameHasItsOwnFolderInTheDataFolder() {
        const Path games = Path(qgetenv("XDG_DATA_HOME").toStdString()) / "gantry/games";
        const std::vector<std::string> names{
            "My Game!", "my game", "",     ".",    "..",        "../../x",
            "/a/b",     "Игра",    "遊び", "-\n ", {"a\0b", 3}, std::string(999, 'x')};
        std::set<Path> folders;
        for (const std::string& name : names) {
            const Path folder = saveFolderOf({.name = name});
            COMPARE_TEXT(folder.lexically_normal().parent_path().string(), games.string());
            must(makeFolders(folder));
            folders.insert(folder);
        }
        QCOMPARE(folders.size(), names.size());
        QVERIFY(saveFolderOf({.name = "My Game!"}).filename().string().starts_with("my-game-"));
    }

    void newProjectsOfOneNameSaveApartAndRenamingKeepsTheFolder() {
        const Scratch scratch;
        must(newProject(scratch / "a/game", "empty"));
        must(newProject(scratch / "b/game", "empty"));
        ProjectFile game = must(openProject(scratch / "a/game")).file;
        const Path folder = saveFolderOf(game);
        QVERIFY(folder != saveFolderOf(must(openProject(scratch / "b/game")).file));
        game.name = "Renamed";
        COMPARE_TEXT(saveFolderOf(game), folder);
    }

    void anIdThatIsNoneIsKeptAndNamesNoFolder() {
        Problems warnings;
        const ProjectFile game = must(readProjectFile(
            {"a", R"({"format": "gantry-project", "version": 1, "id": "../../../../../x"})"},
            warnings));
        COMPARE_TEXT(warnings.at(0).message, R"(This "id" is kept but does nothing.)");
        COMPARE_TEXT(saveFolderOf(game), saveFolderOf({}));
        QVERIFY(writeProjectFile(game).find("../x") != std::string::npos);
    }

    void aFailedSaveIsTriedAgain() {
        const PlayerPreferences quiet{.musicVolume = 5};
        const std::vector<std::function<void(Profile&)>> occasions{
            [](Profile& profile) { profile.set(someJourney()); },
            [&](Profile& profile) { profile.set(quiet); },
            [](Profile& profile) { profile.flush(); }};
        for (const auto& occasion : occasions) {
            const Scratch scratch;
            const Path folder = scratch.write("saves", "a file where the folder should be");
            Profile profile(folder, everything);
            profile.set(someJourney());
            profile.set(quiet);
            std::filesystem::remove(folder);
            occasion(profile);
            QVERIFY(Profile(folder, everything).journey() == someJourney());
            QVERIFY(Profile(folder, everything).preferences() == quiet);
        }
    }

    void twoRunningCopiesKeepEachOthersProgress() {
        const Scratch scratch;
        scratch.write("progress.json", "cut");
        Profile one(scratch.path(), everything);
        Profile other(scratch.path(), everything);
        one.set(someJourney());
        other.set(Journey{.reached = {{"a", {}}}, .current = "a", .bestScore = 10});
        Journey both = someJourney();
        both.reached["a"] = {};
        both.current = "a";
        QVERIFY(Profile(scratch.path(), everything).journey() == both);
    }

    void aFileThatCannotBeReadIsReportedAndKept() {
        const Scratch scratch;
        const std::vector<std::pair<std::string, std::string>> cases{
            {R"({"format": "gantry-progress", "version": 2})", "newer than this Gantry"},
            {R"({"format": "gantry-progress", "version": 1, "bestScore": -1})", "from 0 to"},
            {R"({"format": "gantry-progress", "version": 1, "continue": {}})", "must be text"},
            {"{", "could not be read"}};
        int number = 0;
        for (const auto& [text, cause] : cases) {
            const std::string aside = "progress.json.unread-" + std::to_string(++number);
            const Path file = scratch.write("progress.json", text);
            Profile profile(scratch.path(), everything);
            QVERIFY(profile.journey() == Journey());
            const std::string report = explain(profile.takeProblems().at(0));
            QVERIFY2(report.find(cause) != report.npos && report.ends_with(aside + '.'),
                     report.c_str());
            COMPARE_TEXT(must(readFile(file)), text);
            profile.set(someJourney());
            COMPARE_TEXT(must(readFile(scratch / aside)), text);
            QVERIFY(Profile(scratch.path(), everything).journey() == someJourney());
        }
    }

    void optionsWrittenByHandCannotGiveOneKeyTwoUses() {
        const auto read = [](const std::string& members) {
            return readPreferences(
                {"a", R"({"format": "gantry-options", "version": 1, )" + members + "}"});
        };
        const Bindings bindings =
            must(read(R"("jump": {"keys": ["Q"]}, "fire": {"keys": ["Q"]})")).bindings;
        COMPARE_TEXT(describe(bindings.key(Button::Fire, 0)).name, "Q");
        COMPARE_TEXT(describe(bindings.key(Button::Jump, 0)).name, "C");
        COMPARE_TEXT(read(R"("jump": {"keys": ["Escape"]})").error().message,
                     R"("Escape" is not a key that can be used.)");
        COMPARE_TEXT(read(R"("jump": {"pad": "Start"})").error().message,
                     R"("Start" is not a gamepad button that can be used.)");
        COMPARE_TEXT(read(R"("musicVolume": 101)").error().message,
                     R"("musicVolume" must be a number from 0 to 100, not 101.)");
    }

    void aFailedSaveIsShownForAWhileAndTheGameGoesOn() {
        const Scratch scratch;
        scratch.write("saves", "a file where the folder should be");
        Seat seat(writeProject(scratch, "game", "Game", {easyLevel(), easyLevel()}));
        seat.choose("New game");
        seat.wait(1);
        seat.tap("Esc Esc");
        QVERIFY(seat.shell.notice().starts_with("Your progress could not be saved. Cannot make"));
        seat.wait(15 * ticksPerSecond);
        COMPARE_TEXT(seat.shell.notice(), "");
        seat.win();
        COMPARE_TEXT(seat.screen(), "playing 2.level.json");
    }
};

const Registered<SavesTest> registered;

} // namespace
} // namespace gantry::test

#include "saves_test.moc"
