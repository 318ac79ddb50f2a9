#pragma once

#include "runtime/controls.h"
#include "runtime/options.h"
#include "runtime/picture.h"
#include "shared/audio/audio.h"
#include "shared/input/gamepads.h"
#include "shared/play/tick_clock.h"

#include <QElapsedTimer>
#include <QOpenGLWindow>
#include <QTimer>

namespace gantry {

/// Gives a Shell the time, the devices and a picture, and closes when that is over.
class PlayerWindow final : public QOpenGLWindow {
public:
    /// `shell` and `options` must outlive the window.
    PlayerWindow(Shell& shell, const PlayerOptions& options);
    ~PlayerWindow() override;

    /// Once closed: what kept it from drawing, or from saving the screenshot.
    const Result<void>& verdict() const { return verdict_; }

protected:
    void initializeGL() override;
    void paintGL() override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    /// All that the picture of a menu depends on, so that it is drawn only when it changes.
    using MenuPicture = std::tuple<Menu, std::string, Device>;

    /// Starts the clock after the first frame, and asks for the next one.
    void followFrame();
    /// Plays the ticks that have come due.
    void advance();
    /// Advances, then closes or asks for a frame if there is cause to.
    void poll();
    bool isOver() const;
    bool needsFrame() const;
    void followFullScreen();
    Surface surface() const;
    GamePicture::Extras extras() const;

    Shell& shell_;
    const PlayerOptions& options_;
    Navigator navigator_;
    Controls controls_;
    Gamepads gamepads_;
    Audio audio_;
    AssetStore assets_;
    std::optional<GamePicture> picture_;
    std::optional<MenuPicture> shownMenu_;
    QTimer poller_;
    QElapsedTimer playTime_;  ///< Starts after the first frame, which loads the assets.
    QElapsedTimer frameTime_; ///< Since the latest frame was begun.
    std::chrono::nanoseconds playedUntil_{};
    TickClock clock_;
    bool hasLostFocus_ = false;
    bool isFullScreen_ = false;
    bool isSliding_ = false; ///< The mouse's button went down on a slider.
    int wheelAngle_ = 0;     ///< What is left over from whole notches.
    Result<void> verdict_;
};

} // namespace gantry
