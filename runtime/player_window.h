#pragma once

#include "runtime/game.h"
#include "runtime/options.h"
#include "runtime/stillness.h"
#include "shared/input/keyboard.h"
#include "shared/play/tick_clock.h"
#include "shared/render/renderer.h"

#include <QElapsedTimer>
#include <QOpenGLWindow>
#include <QTimer>

namespace gantry {

/// Plays a Game in real time, and closes when that is over.
class PlayerWindow final : public QOpenGLWindow {
public:
    /// `game` and `options` must outlive the window.
    PlayerWindow(Game& game, const PlayerOptions& options);
    ~PlayerWindow() override;

    /// Once closed: what kept it from drawing, or from saving the screenshot.
    const Result<void>& verdict() const { return verdict_; }

protected:
    void initializeGL() override;
    void paintGL() override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    /// Plays the ticks that have come due.
    void advance();
    /// Advances, then closes or asks for a frame if there is cause to.
    void poll();
    bool isOver() const;
    bool showsControls() const;
    void drawFrame(Quality quality, float blend);
    void setFullScreen(bool on);
    /// Includes the repeats that Qt fails to flag, which bear the time of the release before them.
    bool isRepeat(const QKeyEvent& press) const;

    Game& game_;
    const PlayerOptions& options_;
    AssetStore assets_;
    std::unique_ptr<Renderer> renderer_;
    Keyboard keyboard_;
    std::pair<int, quint64> lastRelease_; ///< The key, and its time.
    QTimer poller_;
    QElapsedTimer playTime_; ///< Starts after the first frame, which loads the assets.
    std::chrono::nanoseconds playedUntil_{};
    TickClock clock_;
    int ticksShown_ = 0; ///< Up to the end of the controls hint.
    Stillness stillness_;
    bool isPictureCurrent_ = false;
    Result<void> verdict_;
};

} // namespace gantry
