#include "editor/ship/launcher.h"
#include "tests/editor/ship/desktop.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

class LauncherTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGamesNameStaysText() {
        const Scratch scratch;
        const auto shown = [&](std::string_view name) {
            return nameOnDesktop(scratch.write("a.desktop", launcherText(name, "a")));
        };
        COMPARE_TEXT(shown("Rafał's $(id) 100% C:\\new"), "Rafał's $(id) 100% C:\\new");
        COMPARE_TEXT(shown(" One\nExec=other\t"), "One Exec=other");
        COMPARE_TEXT(shown(""), "a");
    }

    void itStartsTheProgramBesideItFromAnyFolderAndThroughALink() {
        const Scratch scratch;
        const Path folder = "Rafał's $HOME `id` 100%/my game";
        const Path program = scratch.write(folder / "игра-1", "#!/bin/sh\n: > \"$0.ran\"\n");
        permissions(program, std::filesystem::perms::owner_all);
        const Path launcher =
            scratch.write(folder / launcherOf("игра-1"), launcherText("Игра 1", "игра-1"));
        create_symlink(launcher, scratch / "menu.desktop");
        const Path trace = program.string() + ".ran";
        for (const Path& file : {launcher, scratch / "menu.desktop"}) {
            launchFromDesktop(file);
            QTRY_VERIFY_WITH_TIMEOUT(exists(trace), 60'000);
            remove(trace);
        }
    }
};

const Registered<LauncherTest> registered;

} // namespace
} // namespace gantry::test

#include "launcher_test.moc"
