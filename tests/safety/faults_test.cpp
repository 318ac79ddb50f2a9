#include "editor/import/commit.h"
#include "editor/model/file_edits.h"
#include "editor/model/replay_edits.h"
#include "editor/ship/staging.h"
#include "shared/project/crash_repair.h"
#include "shared/project/new_project.h"
#include "tests/runtime/programs.h"
#include "tests/safety/disk_state.h"
#include "tests/safety/faults.h"
#include "tests/support/quotes.h"
#include "tests/support/suite.h"

#include <sys/stat.h>
#include <unistd.h>

namespace gantry::test {
namespace {

namespace fs = std::filesystem;

/// A level, a prefab and a script that name one model, which has import settings.
void furnish(const Scratch& game) {
    const std::string user =
        "'entities': [{'id': 'a', 'components': {'Model': {'asset': 'art/rock.glb'}}}]";
    game.write("gantry.json", fileText("project", "'name': 'G', 'levels': ['bay.level.json']"));
    game.write("bay.level.json", fileText("level", user));
    game.write("prefabs/rock.prefab.json", fileText("prefab", user));
    game.write("scripts/rocky.lua", "return {name = 'Rocky', help = 'art/rock.glb'}");
    game.write("art/rock.glb", "rock");
    game.write("art/rock.glb.import.json", fileText("model-import", "'scale': 2"));
    for (const char* name : {"replays/a.replay.json", "replays/b.replay.json"}) {
        game.write(name, fileText("replay", "'inputs': '1'"));
    }
}

template <class Change>
bool edit(const Scratch& game, Change change) {
    const auto saved = openProject(game.path());
    OpenProject project(saved ? std::optional(*saved) : std::nullopt, 1);
    Transaction step(*project.addUntitled().level, "Edit");
    return saved && change(step, project) && step.commit();
}

bool renameRock(const Scratch& game) {
    return edit(game, [](Transaction& step, OpenProject& project) {
        const Renaming renaming{{"art/rock.glb", AssetKind::Model}, "new/deep/stone.glb"};
        return renameFile(step, project, renaming, {}).has_value();
    });
}

bool importLevel(const Scratch& game) {
    const Import import{.files = {{"maps/new/cave.level.json", "cave"},
                                  {.path = "art/rock.glb", .bytes = "new", .replaces = true}},
                        .levels = {"maps/new/cave.level.json"}};
    return commitImport({.project = {.root = game.path()}}, import).has_value();
}

bool deletePrefab(const Scratch& game) {
    return edit(game, [](Transaction& step, OpenProject& project) {
        const Asset prefab{"prefabs/rock.prefab.json", AssetKind::Prefab};
        return deleteFile(step, project, prefab, {}).has_value();
    });
}

bool refreshReplays(const Scratch& game) {
    return edit(game, [&](Transaction& step, OpenProject&) {
        rewriteReplays(step, {{game / "replays/a.replay.json", "one"},
                              {game / "replays/b.replay.json", "two"}});
        return true;
    });
}

bool stageGame(const Scratch& parent, const std::string& version) {
    auto staging = Staging::beside(parent / "out");
    return staging && staging->add("data/game/gantry.json", {version}) &&
           staging->add("lib/" + version, {version}) &&
           writeFileAtomically(staging->archive(), version) && staging->commit();
}

struct Operation {
    const char* name;
    void (*prepare)(const Scratch&);
    bool (*act)(const Scratch&);
    const char* result; ///< A line of the state that it leads to.
};

const std::vector<Operation>& operations() {
    static const std::vector<Operation> table{
        {"save", furnish,
         [](const Scratch& game) {
             return writeFileAtomically(game / "art/rock.glb", "new").has_value();
         },
         "art/rock.glb: new"},
        {"first save", furnish,
         [](const Scratch& game) { return writeFileAtomically(game / "art/a", "new").has_value(); },
         "art/a: new"},
        {"rename", furnish, renameRock,
         "scripts/rocky.lua: return {name = 'Rocky', help = 'new/deep/stone.glb'}"},
        {"import", furnish, importLevel, "maps/new/cave.level.json: cave"},
        {"delete", furnish, deletePrefab, "art/rock.glb: rock"},
        {"replays", furnish, refreshReplays, "replays/b.replay.json: two"},
        {"new project", [](const Scratch& parent) { must(makeFolders(parent / "game")); },
         [](const Scratch& parent) { return newProject(parent / "game", "empty").has_value(); },
         "game/levels/level-1.level.json"},
        {"ship",
         [](const Scratch& parent) {
             stageGame(parent, "old");
             parent.write("out/data/notes.txt", "mine");
         },
         [](const Scratch& parent) { return stageGame(parent, "new"); },
         "out/data/notes.txt: mine"},
    };
    return table;
}

/// As opening the project would.
Problems repair(const Scratch& folder) {
    return repairAfterCrash(exists(folder / "game") ? folder / "game" : folder.path());
}

std::vector<std::string> callsOf(const Operation& operation, const Scratch& folder,
                                 bool isPlainDisk = false) {
    operation.prepare(folder);
    return attemptWith({.isPlainDisk = isPlainDisk}, [&] { return operation.act(folder); }).calls;
}

/// The first call that starts with `name` and ends with `ending`, from `start` on.
int stepOf(const std::vector<std::string>& calls, const std::string& name,
           const std::string& ending, int start = 0) {
    const auto found = std::find_if(calls.begin() + start, calls.end(), [&](const auto& call) {
        return call.starts_with(name) && call.ends_with(ending);
    });
    if (found == calls.end()) {
        throw std::runtime_error("There is no " + name + " of " + ending);
    }
    return static_cast<int>(found - calls.begin());
}

/// Leaves the level and the prefab rewritten and the model under both names, but not the script.
void killRenaming(const Scratch& game) {
    static const int step = stepOf(callsOf(operations()[2], Scratch()), "rename", "rocky.lua");
    furnish(game);
    attemptWith({.fault = Fault::Kills, .step = step}, [&] { return renameRock(game); });
}

QStringList furnished() {
    const Scratch game;
    furnish(game);
    return stateOf(game.path());
}

class FaultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itIsAllOrNothingWhicheverCallGoesWrong_data() {
        QTest::addColumn<int>("index");
        QTest::addColumn<Trouble>("trouble");
        for (int index = 0; index < std::ssize(operations()); ++index) {
            const char* name = operations()[index].name;
            QTest::addRow("%s, one failure", name) << index << Trouble{Fault::FailsOnce};
            QTest::addRow("%s, dead disk", name) << index << Trouble{Fault::KeepsFailing};
            QTest::addRow("%s, kill", name) << index << Trouble{Fault::Kills};
            QTest::addRow("%s, kill on a plain disk", name) << index << Trouble{Fault::Kills, true};
        }
    }

    void itIsAllOrNothingWhicheverCallGoesWrong() {
        QFETCH(const int, index);
        QFETCH(Trouble, trouble);
        const Operation& operation = operations()[index];
        const Scratch untroubled;
        const auto calls = callsOf(operation, untroubled, trouble.isPlainDisk);
        const QStringList after = stateOf(untroubled.path());
        QCOMPARE(after.filter(operation.result).size(), 1);
        QCOMPARE(after.filter(QRegularExpression(R"((^|/)\.gantry-(?!shipped))")), QStringList());
        int undone = 0;
        for (trouble.step = 0; trouble.step < std::ssize(calls); ++trouble.step) {
            const Scratch folder;
            operation.prepare(folder);
            const QStringList before = stateOf(folder.path());
            const bool isDone =
                attemptWith(trouble, [&] { return operation.act(folder); }).hasSucceeded;
            const bool isAtOnce = stateOf(folder.path()) == before;
            repair(folder);
            const QStringList now = stateOf(folder.path());
            const bool isRight = isDone ? now == after
                                 : trouble.fault == Fault::FailsOnce
                                     ? isAtOnce
                                     : now == before || now == after;
            QVERIFY2(isRight, qPrintable(calls[trouble.step].c_str() + ('\n' + now.join('\n'))));
            undone += now != after ? 1 : 0;
        }
        QVERIFY(undone > 0);
    }

    void aSaveReportsEachStepThatFails() {
        const Operation& save = operations()[0];
        const auto calls = callsOf(save, Scratch());
        int step = 0;
        for (const char* name :
             {"write", "fchown", "fchmod", "fsync", "close", "linkat", "rename", "open", "fsync"}) {
            step = stepOf(calls, name, "", step + 1);
            const Scratch game;
            furnish(game);
            QVERIFY2(!attemptWith({.step = step}, [&] { return save.act(game); }).hasSucceeded,
                     name);
            QCOMPARE(stateOf(game.path()), furnished());
        }
        QVERIFY(calls[step].ends_with("/art"));
    }

    void aKilledSaveLeavesAFileOnlyBetweenNamingAndRenaming() {
        const Operation& save = operations()[0];
        const auto calls = callsOf(save, Scratch());
        if (stepOf(calls, "write", "") > stepOf(calls, "", ".tmp")) {
            QSKIP("The temporary folder's file system has no unnamed files.");
        }
        for (int step = 0; step < std::ssize(calls); ++step) {
            const Scratch game;
            furnish(game);
            attemptWith({.fault = Fault::Kills, .step = step}, [&] { return save.act(game); });
            QCOMPARE(stateOf(game.path()).size() > furnished().size(),
                     calls[step].starts_with("rename"));
        }
    }

    void newFoldersAreSyncedInTheirParents() {
        const Scratch folder;
        const auto made = attemptWith({}, [&] { return makeFolders(folder / "a/b").has_value(); });
        const int first = stepOf(made.calls, "fsync", folder.path().filename());
        QVERIFY(stepOf(made.calls, "mkdir", "/a") < first);
        QVERIFY(stepOf(made.calls, "mkdir", "/a/b") < stepOf(made.calls, "fsync", "/a"));
    }

    /// What a power cut may lose is whatever has not been synced.
    void theRecordIsOnDiskFromBeforeTheFirstChangeUntilAfterTheLast() {
        const Scratch game;
        const auto calls = callsOf(operations()[2], game);
        const int recorded = stepOf(calls, "rename", "/record");
        const std::string work = Path(calls[recorded]).parent_path().filename();
        QVERIFY(stepOf(calls, "fsync", game.path().filename()) < recorded);
        QVERIFY(stepOf(calls, "fsync", work, stepOf(calls, "link", ".old")) < recorded);
        QVERIFY(stepOf(calls, "fsync", work, recorded) < stepOf(calls, "mkdir", "/new"));
        const int last = stepOf(calls, "rename", ".old", stepOf(calls, "rename", ".old") + 1);
        const int forgotten = stepOf(calls, "remove", "/record");
        for (const char* folder : {"/art", "/new", "/new/deep", "/prefabs", "/scripts"}) {
            QVERIFY2(stepOf(calls, "fsync", folder, last) < forgotten, folder);
        }
    }

    void noReferenceLeadsNowhereEvenBeforeTheRepair() {
        const Scratch game;
        killRenaming(game);
        const QStringList state = stateOf(game.path());
        QCOMPARE(state.filter(QRegularExpression("^bay.level.json.*new/deep/stone.glb")).size(), 1);
        QVERIFY(state.contains("art/rock.glb: rock"));
        QVERIFY(state.contains("new/deep/stone.glb: rock"));
        QCOMPARE(state.filter("/.gitignore: *").size(), 1);
    }

    void aRepairThatIsKilledIsDoneAgain() {
        const Scratch counted;
        killRenaming(counted);
        const auto calls = attemptWith({}, [&] { return !repair(counted).empty(); }).calls;
        for (int step = 0; step < std::ssize(calls); ++step) {
            const Scratch game;
            killRenaming(game);
            attemptWith({.fault = Fault::Kills, .step = step},
                        [&] { return repair(game).empty(); });
            repair(game);
            QCOMPARE(stateOf(game.path()), furnished());
            QVERIFY(!exists(game / "new"));
        }
    }

    void workDoneAfterTheCrashIsNotTakenBack() {
        const Scratch game;
        const std::string original = (furnish(game), must(readFile(game / "bay.level.json")));
        killRenaming(game);
        game.write("bay.level.json", "a day's work");
        game.write("new/deep/stone.glb", "a better rock");
        const Problems warnings = repair(game);
        QCOMPARE(must(readFile(game / "bay.level.json")), "a day's work");
        QCOMPARE(must(readFile(game / "new/deep/stone.glb")), "a better rock");
        QCOMPARE(must(readFile(game / "bay.level.json.before-1")), original);
        QCOMPARE(warnings.size(), 2U);
        QCOMPARE(warnings.back().remedy, "What it was before is now \"bay.level.json.before-1\".");
    }

    void aCommandThatWritesRepairsFirstAndOneThatReadsDoesNot() {
        const Scratch game;
        killRenaming(game);
        const QStringList halfDone = stateOf(game.path());
        cli({"check", game.path()});
        QCOMPARE(stateOf(game.path()), halfDone);
        const Scratch elsewhere;
        const Finished formatted = cli({"fmt", game / "bay.level.json", "-o", elsewhere / "copy"});
        QCOMPARE(formatted.status, 0);
        QVERIFY(formatted.err.contains("was cut short, and has been taken back"));
        QCOMPARE(stateOf(game.path()), furnished());
    }

    void aChangeThatIsStillRunningIsNotRepaired() {
        const Scratch game;
        furnish(game);
        FileBatch batch(game.path());
        batch.write("a.txt", "mine");
        QVERIFY(repair(game).empty());
        must(batch.commit());
        QCOMPARE(must(readFile(game / "a.txt")), "mine");
    }

    void writesKeepOwnersModesAndLinksToNothing() {
        const Scratch game;
        const Path file = game.write("real", "old");
        const bool isRoot = geteuid() == 0;
        const uid_t owner = isRoot ? 1234 : geteuid();
        const gid_t group = isRoot ? 5678 : getegid();
        QCOMPARE(chown(file.c_str(), owner, group), 0);
        QCOMPARE(chmod(file.c_str(), 0662), 0);
        fs::create_symlink("real", game / "link");
        fs::create_symlink("later", game / "dangling");
        must(writeFileAtomically(game / "link", "newer"));
        must(writeFileAtomically(game / "dangling", "made"));
        FileBatch batch(game.path());
        batch.write("link", "newest");
        must(batch.commit());
        QCOMPARE(stateOf(game.path()).filter(QRegularExpression("^[^.]")),
                 (QStringList{"dangling -> later", "later: made", "link -> real", "real: newest"}));
        struct stat status{};
        QCOMPARE(stat(file.c_str(), &status), 0);
        QCOMPARE(status.st_mode & ALLPERMS, 0662U);
        QCOMPARE(status.st_uid, owner);
        QCOMPARE(status.st_gid, group);

        fs::create_symlink("loop", game / "loop");
        QVERIFY(!writeFileAtomically(game / "loop", ""));
        QVERIFY(fs::is_symlink(game / "loop"));
    }
};

const Registered<FaultsTest> registered;

} // namespace
} // namespace gantry::test

#include "faults_test.moc"
