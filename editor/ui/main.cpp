#include "editor/recovery/last_moment.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/files/open_commands.h"
#include "editor/ui/main_window.h"
#include "editor/ui/recovery/journalling.h"
#include "editor/ui/recovery/recovery_commands.h"
#include "editor/ui/replays/replay_commands.h"
#include "editor/ui/state/preferences.h"
#include "editor/ui/welcome/welcome_screen.h"
#include "shared/core/version.h"
#include "shared/window/startup.h"

#include <QApplication>
#include <QScreen>
#include <QSurfaceFormat>

#include <fmt/format.h>

namespace {

constexpr std::string_view usage =
    "Usage: gantry-editor [LEVEL | PROJECT | REPLAY]\n\n"
    "Opens a level file, a project folder or a replay, or else the welcome screen.\n";

/// An exit status, if the arguments need no window.
std::optional<int> answerWithoutWindow(std::span<const std::string> arguments) {
    const std::string first = arguments.empty() ? "" : arguments.front();
    if (first == "--help" || first == "-h") {
        fmt::print("{}", usage);
        return 0;
    }
    if (first == "--version") {
        fmt::print("gantry-editor {}\n", gantry::version());
        return 0;
    }
    if (first.starts_with('-') || arguments.size() > 1) {
        fmt::print(stderr, "gantry-editor: \"{}\" is not understood.\n{}", arguments.back(), usage);
        return 2;
    }
    return std::nullopt;
}

} // namespace

int main(int argc, char** argv) {
    using namespace gantry;
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (const auto status = answerWithoutWindow(arguments)) {
        return *status;
    }
    requireDisplay("gantry-editor");
    QSurfaceFormat::setDefaultFormat(surfaceFormat());
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QApplication application(argc, argv);
    if (const auto usable = checkOpenGl(); !usable) {
        fmt::print(stderr, "gantry-editor: {}\n", explain(usable.error()));
        return 2;
    }
    applyTheme(application);

    Editor editor;
    useUserPreferences(editor);
    MainWindow window(editor);
    const LastMoment lastMoment(keepJournal(editor, window, userJournalFolder()));
    // On a small screen, the title bar would push the status bar off the bottom.
    const bool fillsScreen = window.height() >= window.screen()->availableSize().height();
    fillsScreen ? window.showMaximized() : window.show();
    const Path named = arguments.empty() ? Path() : Path(arguments.front());
    const auto open = isAssetOfKind(named, AssetKind::Replay) ? openReplayFile : openPath;
    if (named.empty() || !open(editor, &window, named)) {
        showWelcome(editor, &window);
    }
    QTimer::singleShot(0, &window, [&] { offerRecovery(editor, &window); });
    return QApplication::exec();
}
