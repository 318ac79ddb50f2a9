#include "editor/ui/inspector/scrub_handle.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScreen>
#include <QWidget>

namespace gantry {
namespace {

constexpr int pixelsPerNotch = 4;

class ScrubHandle final : public QObject {
public:
    ScrubHandle(QWidget& handle, Scrubbed& target, QObject& owner, Editor& editor)
        : QObject(&owner), handle_(handle), target_(target), editor_(editor) {
        handle.setCursor(Qt::SizeHorCursor);
        handle.installEventFilter(this);
        connect(&editor, &Editor::gesturesMustEnd, this, [this] { end(false); });
    }

protected:
    /// Sees the handle's events, and during a scrub everyone's.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::KeyPress && state_ == State::Scrubbing) {
            return takeKey(static_cast<QKeyEvent&>(*event));
        }
        if (watched != &handle_) {
            return false;
        }
        switch (event->type()) {
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonDblClick:
            return press(static_cast<QMouseEvent&>(*event));
        case QEvent::MouseMove:
            move(static_cast<QMouseEvent&>(*event));
            return true;
        case QEvent::MouseButtonRelease:
            if (state_ == State::Pressed) {
                target_.skipScrub();
            }
            end(true);
            return true;
        case QEvent::ContextMenu:
            return std::exchange(skipsMenu_, false);
        case QEvent::Hide:
        case QEvent::WindowDeactivate:
            end(false);
            return false;
        default:
            return false;
        }
    }

private:
    enum class State : std::uint8_t { Idle, Pressed, Scrubbing };

    /// Other keys could start an edit of their own, but a running game may be played meanwhile.
    bool takeKey(const QKeyEvent& event) {
        const bool cancels = event.key() == Qt::Key_Escape;
        if (cancels) {
            end(false);
        }
        return cancels || !editor_.play().isRunning();
    }

    bool press(const QMouseEvent& event) {
        skipsMenu_ = state_ != State::Idle && event.button() == Qt::RightButton;
        if (state_ != State::Idle) {
            end(false);
        } else if (event.button() == Qt::LeftButton) {
            editor_.settle();
            state_ = State::Pressed;
            lastX_ = event.globalPosition().toPoint().x();
        }
        return true;
    }

    void move(const QMouseEvent& event) {
        const QPoint point = event.globalPosition().toPoint();
        const QRect desktop = handle_.screen()->virtualGeometry();
        if (std::abs(point.x() - lastX_) > desktop.width() * 3 / 4) {
            lastX_ = point.x(); // It has come round from the other edge.
        }
        const int notches = (point.x() - lastX_) / pixelsPerNotch;
        if (state_ != State::Idle && notches != 0) {
            lastX_ += notches * pixelsPerNotch;
            if (state_ == State::Pressed) {
                // An arrow that is held in the scene may have begun a nudge since the press.
                Q_EMIT editor_.gesturesMustEnd();
                state_ = State::Scrubbing;
                qApp->installEventFilter(this);
                target_.beginScrub();
            }
            target_.scrub(notches, event.modifiers());
        }
        // The inspector lies at the edge of the screen, which must not be the end of the range.
        if (state_ == State::Scrubbing && point.x() >= desktop.right()) {
            QCursor::setPos(desktop.left() + 1, point.y());
        } else if (state_ == State::Scrubbing && point.x() <= desktop.left()) {
            QCursor::setPos(desktop.right() - 1, point.y());
        }
    }

    void end(bool keep) {
        if (std::exchange(state_, State::Idle) == State::Scrubbing) {
            qApp->removeEventFilter(this);
            target_.endScrub(keep);
        }
    }

    QWidget& handle_;
    Scrubbed& target_;
    Editor& editor_;
    State state_ = State::Idle;
    int lastX_ = 0;
    bool skipsMenu_ = false; ///< The right button was pressed to cancel.
};

} // namespace

void addScrubHandle(QWidget& handle, Scrubbed& target, QObject& owner, Editor& editor) {
    new ScrubHandle(handle, target, owner, editor);
}

} // namespace gantry
