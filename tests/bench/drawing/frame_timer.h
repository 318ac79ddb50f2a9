#pragma once

#include <QElapsedTimer>
#include <QOpenGLWindow>

#include <fmt/format.h>

namespace gantry::test {

/// Times a window from one swap to the next. The first few frames load things, and do not count.
class FrameTimer {
public:
    explicit FrameTimer(QOpenGLWindow& window) {
        QObject::connect(&window, &QOpenGLWindow::frameSwapped, &listener_, [this] {
            if (++frames_ == 0) {
                clock_.start();
            } else if (frames_ > 0) {
                nanoseconds_ = clock_.nsecsElapsed();
            }
        });
    }

    /// Prints the mean, and gives an exit status.
    int report() const {
        if (frames_ <= 0) {
            fmt::print(stderr, "Too few frames were drawn.\n");
            return 1;
        }
        fmt::print("seconds {}\n", static_cast<double>(nanoseconds_) / 1e9 / frames_);
        return 0;
    }

private:
    QObject listener_;
    QElapsedTimer clock_;
    int frames_ = -5;
    qint64 nanoseconds_ = 0;
};

} // namespace gantry::test
