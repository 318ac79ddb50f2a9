// gantry-bench-play LEVEL: the time from pressing Play, for the first time since the editor opened,
// until the game's first frame is on the screen.

#include "editor/ui/common/theme.h"
#include "editor/ui/files/open_commands.h"
#include "editor/ui/main_window.h"
#include "shared/window/startup.h"

#include <QAction>
#include <QApplication>
#include <QOpenGLWidget>
#include <QTimer>

#include <fmt/format.h>

#include <ctime>
#include <utility>

int main(int argc, char** argv) {
    using namespace gantry;
    QSurfaceFormat::setDefaultFormat(surfaceFormat());
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QApplication application(argc, argv);
    applyTheme(application);
    Editor editor;
    MainWindow window(editor);
    window.show();
    if (!openPath(editor, &window, QCoreApplication::arguments().value(1).toStdString())) {
        return 2;
    }

    QElapsedTimer clock;
    QObject::connect(
        window.findChild<QOpenGLWidget*>("scene"), &QOpenGLWidget::frameSwapped, &window, [&] {
            if (clock.isValid()) {
                fmt::print("seconds {}\n", static_cast<double>(clock.nsecsElapsed()) / 1e9);
                clock.invalidate();
                QCoreApplication::exit(editor.play().isRunning() ? 0 : 1);
            }
        });
    // It is pressed once the thumbnails and the checks are done, and the editor has gone quiet.
    QTimer watch;
    std::clock_t used = 0;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        const std::clock_t before = std::exchange(used, std::clock());
        if (used - before < CLOCKS_PER_SEC / 100) {
            watch.stop();
            clock.start();
            window.findChild<QAction*>("play")->trigger();
        }
    });
    watch.start(1000);
    return QApplication::exec();
}
