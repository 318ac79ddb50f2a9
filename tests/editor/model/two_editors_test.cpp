#include "editor/model/disk_move.h"
#include "editor/model/open_project.h"
#include "editor/model/transaction.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <thread>

namespace gantry::test {
namespace {

constexpr int editorCount = 3;

/// Runs `work` in several editors at once, each with its number and the same project.
void inEachEditor(const Scratch& folder, const std::function<void(OpenProject&, int)>& work) {
    folder.write("gantry.json", R"({"format": "gantry-project", "version": 1})");
    std::vector<std::jthread> editors;
    editors.reserve(editorCount);
    for (int number = 0; number < editorCount; ++number) {
        editors.emplace_back([&, number] {
            OpenProject project(must(openProject(folder.path())), number);
            work(project, number);
        });
    }
}

void addEntity(OpenFile& file) {
    Transaction edit(*file.level, "Add");
    edit.entity(file.level->newId());
    edit.commit();
}

class TwoEditorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noSaveIsLostWhenTheyRaceForOneLevel() {
        const Scratch folder;
        const Path path = folder.write("a.level.json", R"({"format":"gantry-level","version":1})");
        inEachEditor(folder, [&](OpenProject& project, int) {
            OpenFile& file = *must(project.load(path));
            for (int saved = 0; saved < 20;) {
                must(project.revert(file, "Reload"));
                addEntity(file);
                saved += project.save(file, path) ? 1 : 0;
            }
        });
        OpenProject project(must(openProject(path)), 1);
        QCOMPARE(must(project.load(path))->level->document().entities.size(), 60U);
    }

    void everyLevelThatAnyOfThemAddsIsListed() {
        const Scratch folder;
        inEachEditor(folder, [&](OpenProject& project, int number) {
            for (int level = 0; level < 10; ++level) {
                const std::string name = std::to_string(10 * number + level) + ".level.json";
                must(project.save(project.addUntitled(), folder / name));
            }
        });
        QCOMPARE(must(openProject(folder.path())).file.levels.size(), 30U);
    }

    void anOpenListTakesInTheOthersLevelBeforeItAddsOne() {
        const Scratch folder;
        folder.write("gantry.json", R"({"format": "gantry-project", "version": 1})");
        OpenProject one(must(openProject(folder.path())), 1);
        OpenProject other(must(openProject(folder.path())), 2);
        must(one.settings());
        must(other.save(other.addUntitled(), folder / "a.level.json"));
        must(one.save(one.addUntitled(), folder / "b.level.json"));
        QCOMPARE(must(openProject(folder.path())).file.levels,
                 (std::vector<std::string>{"a.level.json", "b.level.json"}));
    }

    void undoingAReloadDoesNotLetASaveOverwriteWhatItBrought() {
        const Scratch folder;
        const Path path = folder.write("a.level.json", R"({"format":"gantry-level","version":1})");
        OpenProject project(must(openProject(path)), 1);
        OpenProject other(must(openProject(path)), 2);
        OpenFile& file = *must(project.load(path));
        OpenFile& theirs = *must(other.load(path));
        for (int turn = 0; turn < 2; ++turn) {
            addEntity(theirs);
            must(other.save(theirs, path));
            must(project.revert(file, "Reload"));
        }
        Workspace& history = project.workspace();
        for (const std::size_t reloads : {1, 0, 1}) {
            history.goTo(reloads);
            QVERIFY(!project.save(file, path));
        }
        history.redo();
        addEntity(file);
        must(project.revert(file, "Discard"));
        history.undo();
        must(project.save(file, path));
        must(other.revert(theirs, "Reload"));
        QCOMPARE(theirs.level->document().entities.size(), 3U);
    }

    void aRenamingDoesNotOverwriteASaveThatCameInTheMiddleOfIt() {
        const Scratch folder;
        const Path from = folder.write("a.png", "picture");
        const Path user = folder.write("a.level.json", "saved meanwhile");
        const std::array rewrites{Rewrite{user, "as it was read", "rewritten"}};
        QVERIFY(!moveOnDisk(folder.path(), from, folder / "b.png", rewrites));
        COMPARE_TEXT(must(readFile(user)), "saved meanwhile");
        QVERIFY(exists(from) && !exists(folder / "b.png"));
    }

    void leaveToOverwriteCoversOnlyTheVersionThatWasSeen() {
        const Scratch folder;
        const Path path = folder.write("a.level.json", R"({"format":"gantry-level","version":1})");
        OpenProject project(must(openProject(path)), 1);
        OpenFile& file = *must(project.load(path));
        addEntity(file);
        const std::uint64_t seen = hashOfFile(folder.write("a.level.json", "first"));
        folder.write("a.level.json", "second");
        QVERIFY(!project.save(file, path, seen));
        COMPARE_TEXT(must(readFile(path)), "second");
        remove(path);
        QVERIFY(!project.save(file, path));
        QVERIFY(file.isModified() && !exists(path));
        must(project.save(file, path, noFileHash));
        QVERIFY(!file.isModified() && exists(path));
    }
};

const Registered<TwoEditorsTest> registered;

} // namespace
} // namespace gantry::test

#include "two_editors_test.moc"
