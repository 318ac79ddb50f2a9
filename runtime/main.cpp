#include "runtime/player_window.h"
#include "shared/asset/image_file.h"
#include "shared/play/answer.h"
#include "shared/render/offscreen_renderer.h"
#include "shared/window/startup.h"

#include <QGuiApplication>

namespace gantry {
namespace {

Result<void> saveScreenshot(const Run& run, const Session& session, const Path& file) {
    AssetStore assets(run.project.paths());
    return OffscreenRenderer::create(assets)
        .and_then([&](const auto& renderer) {
            return renderer->render(session.drawList(), session.view(View().size));
        })
        .and_then([&](const QImage& picture) { return writePng(file, picture); });
}

Answer playHeadless(const Run& run, const PlayerOptions& options, char** argv) {
    // Qt finds its image format plugins through the application, and is shown no arguments.
    int qtCount = 1;
    const QCoreApplication application(qtCount, argv);
    const Session session = run.play();
    auto saved =
        options.record ? saveReplay(*options.record, run.replayOf(session)) : Result<void>();
    if (saved && options.screenshot) {
        saved = saveScreenshot(run, session, *options.screenshot);
    }
    return saved ? answerOf(run, session) : refusal(saved.error());
}

Profile::Keeps keptBy(const PlayerOptions& options) {
    // A script's run is the same for everybody, whatever options they have chosen.
    if (options.stopsByItself()) {
        return Profile::Keeps::Nothing;
    }
    return options.hasTitle() ? Profile::Keeps::Everything : Profile::Keeps::Options;
}

Answer playInWindow(Run run, const PlayerOptions& options, char** argv) {
    requireDisplay(isShipped() ? "The game" : playerName);
    int qtCount = 1;
    const QGuiApplication application(qtCount, argv);
    if (const auto usable = checkOpenGl(); !usable) {
        return refusal(usable.error());
    }
    Profile profile(saveFolderOf(run.project.file), keptBy(options));
    Shell shell(std::move(run), std::move(profile), options.hasTitle());
    shell.recordTo(options.record.value_or(Path()));
    PlayerWindow window(shell, options);
    window.setVisible(true);
    QGuiApplication::exec();
    shell.profile().flush();
    printProblems(shell.profile().takeProblems());
    shell.finishRun();
    if (const auto& done = window.verdict() ? shell.recording() : window.verdict(); !done) {
        return refusal(done.error());
    }
    const Game& game = shell.game();
    return options.stopsByItself() ? answerOf(game.run(), game.session()) : Answer();
}

/// A shipped game has its own Qt, which the desktop's settings for another one would break.
void keepToOwnPlugins() {
    for (const char* variable : {"QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH"}) {
        qunsetenv(variable);
    }
    qputenv("QT_QPA_PLATFORM", "xcb");
}

int runPlayer(std::span<char*> arguments) {
    const auto options = readOptions(arguments);
    if (!options) {
        return options.error();
    }
    auto run = options->hasTitle() ? prepareAnyLevel(options->run.path) : prepareRun(options->run);
    if (!run) {
        return printAnswer(refusal(run.error()), options->json);
    }
    printProblems(run->loaded.problems);
    if (isShipped()) {
        keepToOwnPlugins();
    }
    return printAnswer(options->headless
                           ? playHeadless(*run, *options, arguments.data())
                           : playInWindow(std::move(*run), *options, arguments.data()),
                       options->json);
}

} // namespace
} // namespace gantry

int main(int argc, char** argv) {
    return gantry::runPlayer(std::span(argv, argc));
}
