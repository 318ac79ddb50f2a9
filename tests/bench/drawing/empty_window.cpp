// gantry-bench-window FRAMES: the floor for start-up and for a frame. A window like the player's
// clears itself so many times, with no rest between, and exits.

#include "shared/window/startup.h"
#include "tests/bench/drawing/frame_timer.h"

#include <QGuiApplication>
#include <QOpenGLFunctions>
#include <QTimer>

namespace gantry::test {
namespace {

class EmptyWindow final : public QOpenGLWindow {
public:
    explicit EmptyWindow(int frames) : framesLeft_(frames) {
        setFormat(surfaceFormat());
        resize(1280, 720);
        connect(this, &QOpenGLWindow::frameSwapped, this, [this] {
            if (--framesLeft_ > 0) {
                QCoreApplication::postEvent(this, new QEvent(QEvent::UpdateRequest));
            } else {
                QTimer::singleShot(0, this, &QWindow::close);
            }
        });
    }

protected:
    void paintGL() override {
        context()->functions()->glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

private:
    int framesLeft_;
};

} // namespace
} // namespace gantry::test

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    const int frames = QCoreApplication::arguments().value(1).toInt();
    gantry::test::EmptyWindow window(frames);
    const gantry::test::FrameTimer timer(window);
    window.show();
    QGuiApplication::exec();
    return frames > 1 ? timer.report() : 0;
}
