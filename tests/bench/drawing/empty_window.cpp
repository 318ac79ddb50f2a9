// gantry-bench-window [FRAMES]: the floor for start-up and for a frame. A window like the player's
// clears itself once and exits, or times FRAMES clears with no rest between them.

#include "shared/window/startup.h"
#include "tests/bench/drawing/frame_timer.h"

#include <QOpenGLFunctions>

namespace {

class EmptyWindow final : public QOpenGLWindow {
protected:
    void paintGL() override {
        context()->functions()->glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }
};

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "0");
    const QGuiApplication application(argc, argv);
    EmptyWindow window;
    window.setFormat(gantry::surfaceFormat());
    window.resize(1280, 720);
    if (const int frames = QCoreApplication::arguments().value(1).toInt(); frames > 0) {
        QObject::connect(&window, &QOpenGLWindow::frameSwapped, [&] { window.update(); });
        return gantry::test::timeFrames(window, frames);
    }
    QObject::connect(&window, &QOpenGLWindow::frameSwapped, &window, &QWindow::close,
                     Qt::QueuedConnection);
    window.show();
    return QGuiApplication::exec();
}
