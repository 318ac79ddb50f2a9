#include "tests/support/little_space.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

namespace fs = std::filesystem;

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void failedWriteKeepsTheOldFileAndLeavesNoOther() {
        const Scratch folder;
        const Path file = folder.write("уровень 1.json", "old");
        const auto written = [&] {
            const LittleSpace disk;
            return writeFileAtomically(file, std::string(100, 'x'));
        }();
        QVERIFY(!written);
        COMPARE_TEXT(written.error().file, file.string());
        COMPARE_TEXT(must(readFile(file)), "old");
        QCOMPARE(std::distance(fs::directory_iterator(folder.path()), {}), 1);
    }

    void writeKeepsPermissionsAndLinks() {
        const Scratch folder;
        const Path file = folder.write("real", "old");
        fs::permissions(file, fs::perms::owner_all);
        fs::create_symlink("real", folder / "link");
        must(writeFileAtomically(folder / "link", "new"));
        QVERIFY(fs::is_symlink(folder / "link"));
        COMPARE_TEXT(must(readFile(file)), "new");
        QCOMPARE(fs::status(file).permissions(), fs::perms::owner_all);
    }

    void whatIsNotAFileIsRefusedWithItsCause() {
        const Scratch folder;
        COMPARE_TEXT(readFile(folder / "none").error().message,
                     "Cannot read this file: No such file or directory.");
        COMPARE_TEXT(readFile(folder.path()).error().message,
                     "Cannot read this file: Is a directory.");
        COMPARE_TEXT(writeFileAtomically(folder.path(), "").error().message,
                     "Cannot write this file: Is a directory.");
    }

    void giganticFileIsRefusedUnread() {
        const Scratch folder;
        const Path file = folder.write("huge", "");
        fs::resize_file(file, maxFileBytes + 1);
        COMPARE_TEXT(readFile(file).error().message,
                     "This file is larger than the limit of 1 GiB.");
    }

    void insideFollowsDotsAndLinks() {
        const Scratch folder;
        folder.write("game/a", "");
        fs::create_directory_symlink("..", folder / "game/up");
        QVERIFY(isInside(folder / "game/new/../a", folder / "game"));
        QVERIFY(!isInside(folder / "game/up/b", folder / "game"));
        QVERIFY(!isInside(folder / "game2", folder / "game"));
    }

    void problemReadsLikeACompilersMessage() {
        COMPARE_TEXT(
            formatProblem(
                {.message = "Cause.", .remedy = "Cure.", .file = "a", .line = 2, .column = 3}),
            "a:2:3: error: Cause. Cure.");
        COMPARE_TEXT(formatProblem(asMissing({.message = "Cause."})), "warning: Cause.");
    }
};

const Registered<FilesTest> registered;

} // namespace
} // namespace gantry::test

#include "files_test.moc"
