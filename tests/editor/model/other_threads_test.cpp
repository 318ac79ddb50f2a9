#include "editor/model/component_edits.h"
#include "editor/model/open_project.h"
#include "tests/support/edited_level.h"
#include "tests/support/large_levels.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <future>

namespace gantry::test {
namespace {

class OtherThreadsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theMirrorHasEachWholeStepAndNoHalfOne() {
        EditedLevel edited(withEntities(R"({"id": "a"})"));
        const auto mirrored = [&] { return writeDocument(edited.level.mirror()->copy()); };
        const std::string first = edited.bytes();
        edited.edit([](Transaction& edit) {
            edit.eraseEntity("a");
            edit.setCell(addTerrainLayer(edit), {3, 4}, Cell::Solid);
            renameLevel(edit, "Bay");
        });
        const std::string second = edited.bytes();
        {
            Transaction gesture(edited.level, "Half");
            gesture.entity("b");
            gesture.publish();
            QCOMPARE(mirrored(), second);
        }
        edited.workspace.undo();
        QCOMPARE(mirrored(), first);
        // The step that was redone is dropped from the history before the mirror is asked.
        edited.workspace.redo();
        edited.workspace.undo();
        edited.edit([](Transaction& edit) { edit.entity("c"); });
        QCOMPARE(mirrored(), edited.bytes());
    }

    void aLevelThatIsPreparedElsewhereSeesAndFollowsUnsavedPrefabs() {
        const Scratch folder;
        folder.write("gantry.json", R"({"format": "gantry-project", "version": 1})");
        const Path box =
            folder.write("box.prefab.json",
                         writeDocument(withEntities(R"({"id": "root"})", DocumentKind::Prefab)));
        const Path level = folder.write(
            "a.level.json",
            writeDocument(withEntities(R"({"id": "a", "prefab": "box.prefab.json"})")));
        OpenProject project(must(openProject(folder.path())), 1);
        const auto nameBox = [&](const char* name) {
            Transaction edit(*must(project.load(box))->level, "Rename");
            edit.entity("root").name = name;
            edit.commit();
        };
        nameBox("Unsaved");
        auto prepared = std::async(
            std::launch::async, project.prepare(level), [](std::string_view, double) {},
            std::stop_token());
        const OpenFile& file = project.add(must(prepared.get()));
        QCOMPARE(file.level->resolved().find("a")->name, "Unsaved");
        QVERIFY(!file.isModified() && !file.hasChangedOnDisk());
        nameBox("Later");
        QCOMPARE(file.level->resolved().find("a")->name, "Later");
    }

    void preparingReportsItsProgressAndStopsWhenAsked() {
        const Scratch folder;
        const Path level = folder.write("a.level.json", writeDocument(levelOfRooms(5000)));
        OpenProject project(must(openProject(level)), 1);
        std::vector<double> shares;
        std::stop_source stop;
        const auto report = [&](std::string_view /*step*/, double done) {
            shares.push_back(done);
            if (done > 0.5) {
                stop.request_stop();
            }
        };
        QVERIFY(!project.prepare(level)(report, stop.get_token()));
        QVERIFY(std::ranges::is_sorted(shares));
        QCOMPARE(std::ranges::count_if(shares, [](double done) { return done > 0.5; }), 1);
        QVERIFY(project.files().empty());
    }
};

const Registered<OtherThreadsTest> registered;

} // namespace
} // namespace gantry::test

#include "other_threads_test.moc"
