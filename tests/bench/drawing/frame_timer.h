#pragma once

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QOpenGLWindow>
#include <QTimer>

#include <fmt/format.h>

namespace gantry::test {

/// Shows `window` for so many frames, and prints the mean time from one swap to the next. A few
/// frames come before those, to load things. Gives an exit status.
inline int timeFrames(QOpenGLWindow& window, int frames) {
    QElapsedTimer clock;
    qint64 nanoseconds = 0;
    int drawn = -5;
    const QObject listener;
    QObject::connect(&window, &QOpenGLWindow::frameSwapped, &listener, [&] {
        if (++drawn == 0) {
            clock.start();
        } else if (drawn == frames) {
            nanoseconds = clock.nsecsElapsed();
            QTimer::singleShot(0, &window, &QWindow::close);
        }
    });
    window.show();
    QGuiApplication::exec();
    if (drawn < frames) {
        fmt::print(stderr, "The window closed before {} frames were drawn.\n", frames);
        return 1;
    }
    fmt::print("seconds {}\n", static_cast<double>(nanoseconds) / 1e9 / frames);
    return 0;
}

} // namespace gantry::test
