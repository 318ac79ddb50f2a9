// gantry-bench-player PATH FRAMES [REPLAY]: the time of a frame in the player's own window, with
// its ticks, sound and displays. It plays in real time: from the middle of the replay, if any.

#include "runtime/player_window.h"
#include "shared/play/answer.h"
#include "tests/bench/drawing/frame_timer.h"

int main(int argc, char** argv) {
    using namespace gantry;
    const QGuiApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    PlayerOptions options{.run = {.path = words.value(1).toStdString(), .ticks = 60'000}};
    if (words.size() > 3) {
        options.run.replay = words[3].toStdString();
    }
    auto run = prepareRun(options.run);
    if (!run) {
        printProblems(run.error());
        return 2;
    }
    const int skipped = run->inputs.length() / 2;
    Shell shell(std::move(*run), Profile({}, Profile::Keeps::Nothing), false);
    for (int tick = 0; tick < skipped; ++tick) {
        shell.step({});
    }
    PlayerWindow window(shell, options);
    return test::timeFrames(window, words.value(2).toInt());
}
