#include "editor/import/commit.h"
#include "editor/import/linked_file.h"
#include "tests/editor/import/map_desk.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

class CommitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void equalFilesAreSharedAndClashingOnesAreNumbered() {
        const MapDesk desk;
        const ImportRequest request = desk.requestFor({});
        must(commitImport(request, {.files = {{"art/a.sheet.json", "one"}}}));
        Import import;
        QCOMPARE(import.add(request.project, {"art/a.sheet.json", "one"}), "art/a.sheet.json");
        QCOMPARE(import.add(request.project, {"art/a.sheet.json", "two"}), "art/a-2.sheet.json");
        QCOMPARE(import.add(request.project, {"art/a.sheet.json", "six"}), "art/a-3.sheet.json");
        QCOMPARE(import.addFolder(request.project, "art", {{"b", "b"}, {"a.sheet.json", "ten"}}),
                 "art-2");
        QCOMPARE(
            import.add(request.project, {.path = "c", .copyOf = desk.root() / "art/a.sheet.json"}),
            "art/a.sheet.json");
        must(commitImport(request, import));
        QCOMPARE(desk.contents().at("art/a.sheet.json"), "one");
        QCOMPARE(desk.contents().at("art/a-2.sheet.json"), "two");
        QCOMPARE(desk.contents().at("art-2/a.sheet.json"), "ten");
    }

    void levelsAreListedOnce() {
        const MapDesk desk;
        const Import import{.files = {{"a.level.json", "{}"}}, .levels = {"a.level.json"}};
        must(commitImport(desk.requestFor({}), import, false));
        QVERIFY(must(openProject(desk.root())).file.levels.empty());
        must(commitImport(desk.requestFor({}), import));
        must(commitImport(desk.requestFor({}), import));
        QCOMPARE(must(openProject(desk.root())).file.levels, import.levels);
    }

    void aFileThatCannotBeWrittenTakesBackTheRest() {
        const MapDesk desk;
        const Path outside = desk.write("outside.txt", "mine");
        create_directory_symlink(outside.parent_path(), desk.root() / "link");
        must(commitImport(desk.requestFor({}), {.files = {{"old.txt", "old"}, {"file", ""}}}));
        const auto before = desk.contents();
        for (const std::string path :
             {"../maps/new.txt", "link/new.txt", "file", "file/inner.txt"}) {
            const Import import{.files = {{"new/deep/a.txt", "a"},
                                          {.path = "old.txt", .bytes = "new", .replaces = true},
                                          {path, "b"}}};
            QVERIFY2(!commitImport(desk.requestFor({}), import), path.c_str());
            QCOMPARE(desk.contents(), before);
            QVERIFY(!exists(outside.parent_path() / "new.txt"));
        }
    }

    void aCancellationLeavesNothingBehind() {
        const MapDesk desk;
        const auto before = desk.contents();
        std::stop_source stop;
        ImportRequest request = desk.requestFor({});
        request.stop = stop.get_token();
        request.progress = [&](std::string_view, double done) {
            if (done > 0) {
                stop.request_stop();
            }
        };
        const auto result = commitImport(request, {.files = {{"a", "a"}, {"b", "b"}}});
        QCOMPARE(result.error().rule, cancelledRule);
        QCOMPARE(desk.contents(), before);
    }

    void namesFromFilesCannotLeadAnywhere() {
        QCOMPARE(safeFileName("../../etc/a b: c?"), "etc-a-b-c");
        QCOMPARE(safeFileName(".."), "unnamed");
        QCOMPARE(safeFileName("Höhle"), "Höhle");
    }

    void anotherMachinesPathIsFoundNearby() {
        const MapDesk desk;
        const Path file = desk.write("art/Moss.png", "");
        const Path folder = file.parent_path().parent_path();
        QCOMPARE(findLinkedFile(folder, "art\\moss.PNG"), file);
        QCOMPARE(findLinkedFile(folder, "D:\\work\\art\\Moss.png"), file);
        QCOMPARE(findLinkedFile(folder, "art/../none.png"), folder / "none.png");
    }
};

const Registered<CommitTest> registered;

} // namespace
} // namespace gantry::test

#include "commit_test.moc"
