#include "editor/ui/scene/scene_input.h"

#include "editor/tools/link_tool.h"
#include "editor/tools/navigation.h"
#include "editor/tools/picking.h"
#include "editor/tools/place_tool.h"
#include "editor/tools/select_tool.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/painting/painting.h"

#include <QMimeData>

#include <utility>

namespace gantry {
namespace {

Pointer pointerAt(QPointF position, Qt::KeyboardModifiers modifiers) {
    return {{position.x(), position.y()},
            modifiers.testFlag(Qt::ShiftModifier),
            modifiers.testFlag(Qt::ControlModifier),
            modifiers.testFlag(Qt::AltModifier)};
}

Pointer pointerOf(const QSinglePointEvent& event) {
    return pointerAt(event.position(), event.modifiers());
}

glm::dvec2 nudgeOf(int key) {
    const auto is = [key](Qt::Key arrow) { return key == arrow ? 1 : 0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Up) - is(Qt::Key_Down)};
}

} // namespace

SceneInput::SceneInput(Editor& editor, QWidget& view) : editor_(editor), view_(view) {
    view.installEventFilter(this);
    view.setMouseTracking(true);
    view.setAcceptDrops(true);
    view.setFocusPolicy(Qt::StrongFocus);
    connect(&editor, &Editor::gesturesMustEnd, this, &SceneInput::cancel);
    const auto restart = [this] {
        hoverAt(view_.underMouse() && !editor_.play().isActive()
                    ? std::optional(Pointer{lastPixel_})
                    : std::nullopt);
        showCursor();
    };
    connect(&editor, &Editor::settingsChanged, this, restart);
    connect(&editor.play(), &PlayControl::stateChanged, this, [this, restart] {
        mayRepeat_ = spaceHeld_ = false;
        restart();
    });
}

bool SceneInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        editor_.play().keyboard().releaseAll();
        spaceHeld_ = false;
        cancel();
    }
    if (event->type() == QEvent::KeyRelease) {
        lastRelease_ = static_cast<QKeyEvent*>(event)->timestamp();
    }
    return editor_.play().isActive() ? handlePlaying(*event) : handleEditing(*event);
}

bool SceneInput::handlePlaying(QEvent& event) {
    if (event.type() != QEvent::KeyPress && event.type() != QEvent::KeyRelease) {
        return false;
    }
    const auto& keyEvent = static_cast<const QKeyEvent&>(event);
    if (keyEvent.key() == Qt::Key_Escape && event.type() == QEvent::KeyPress) {
        editor_.play().stop();
        return true;
    }
    return editor_.play().keyboard().handle(keyEvent);
}

bool SceneInput::handleEditing(QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseMove:
        move(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::Wheel: {
        const auto& wheel = static_cast<QWheelEvent&>(event);
        const float notches =
            static_cast<float>(wheel.angleDelta().y()) / float{QWheelEvent::DefaultDeltasPerStep};
        editor_.changeView(
            [&](View& view) { zoomAt(view, pointerOf(wheel).pixel, std::pow(1.2F, notches)); });
        return true;
    }
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return key(static_cast<QKeyEvent&>(event));
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop:
        return drag(static_cast<QDropEvent&>(event));
    case QEvent::Leave:
    case QEvent::DragLeave:
        hoverAt({});
        return false;
    default:
        return false;
    }
}

void SceneInput::press(const QMouseEvent& event) {
    // A second button in the middle of a drag takes it back.
    if (isDragging()) {
        cancel();
        return;
    }
    editor_.settle();
    constexpr float samePlace = 3;
    Pointer pointer = pointerOf(event);
    const SceneSettings& settings = editor_.settings();
    pointer.again = lastClick_ && glm::distance(*lastClick_, pointer.pixel) <= samePlace;
    lastClick_ = settings.tool == Tool::Select ? std::optional(pointer.pixel) : std::nullopt;
    const bool left = event.button() == Qt::LeftButton;
    const bool right = event.button() == Qt::RightButton;

    button_ = event.button();
    lastPixel_ = pointer.pixel;
    if (event.button() == Qt::MiddleButton || spaceHeld_ ||
        (right && (settings.tool < Tool::Place))) {
        panning_ = true;
    } else if (!left && !right) {
        return;
    } else if (settings.tool == Tool::Select) {
        gesture_ = beginSelect(editor_.toolContext(), pointer);
    } else if (settings.tool == Tool::Link) {
        auto link = beginLink(editor_.toolContext(), pointer);
        if (link) {
            gesture_ = std::move(*link);
        } else {
            Q_EMIT editor_.notice(toQt(explain(link.error())));
        }
    } else if (worksOnCells(settings.tool)) {
        gesture_ = beginPainting(editor_, pointer, right);
    } else if (left) {
        placeAt(pointer);
    } else {
        editor_.chooseTool(Tool::Select);
    }
    showCursor();
}

void SceneInput::move(const QMouseEvent& event) {
    const Pointer pointer = pointerOf(event);
    const glm::vec2 travelled = pointer.pixel - std::exchange(lastPixel_, pointer.pixel);
    if (panning_) {
        editor_.changeView([&](View& view) { pan(view, travelled); });
    } else if (gesture_) {
        gesture_->update(pointer);
    }
    hoverAt(pointer);
    const glm::vec2 cells = editor_.view().toPlane(pointer.pixel, gridDepth(editor_.level()));
    Q_EMIT pointerMoved({cells.x, cells.y});
}

void SceneInput::release(const QMouseEvent& event) {
    if (event.button() != button_) {
        return;
    }
    panning_ = false;
    if (const auto gesture = std::move(gesture_)) {
        gesture->update(pointerOf(event));
        gesture->finish();
    }
    hoverAt(pointerOf(event));
    showCursor();
}

bool SceneInput::key(const QKeyEvent& event) {
    const bool pressed = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Space) {
        spaceHeld_ = pressed;
        showCursor();
    } else if (pressed && event.key() == Qt::Key_Escape) {
        if (isDragging()) {
            cancel();
        } else if (dropRegion(editor_)) {
            return true;
        } else if (editor_.settings().tool != Tool::Select) {
            editor_.chooseTool(Tool::Select);
        } else {
            editor_.level().select({});
        }
    } else if (nudgeOf(event.key()) != glm::dvec2(0)) {
        nudge(event);
    } else {
        return false;
    }
    return true;
}

void SceneInput::nudge(const QKeyEvent& event) {
    if (event.type() == QEvent::KeyRelease) {
        if (!event.isAutoRepeat()) {
            endNudge();
        }
        return;
    }
    // On X11 Qt fails to flag many repeats, but their release and press bear the same time.
    const bool isRepeat =
        event.isAutoRepeat() || (event.nativeScanCode() != 0 && event.timestamp() == lastRelease_);
    // A key that is still down from playing must not move anything once the game has stopped.
    mayRepeat_ = mayRepeat_ || !isRepeat;
    if (!mayRepeat_ || isDragging()) {
        return;
    }
    if (!nudge_) {
        nudge_ = std::make_unique<Nudge>(editor_.level());
    }
    constexpr double freeStep = 0.05;
    const Snap& snap = editor_.settings().snap;
    nudge_->add(nudgeOf(event.key()) * (snap.enabled ? snap.step : freeStep));
}

void SceneInput::endNudge() {
    if (const auto ending = std::move(nudge_)) {
        ending->finish();
    }
}

/// Pressing a prefab in the library has already chosen it, so a drag from there only places it.
bool SceneInput::drag(QDropEvent& event) {
    const auto& specimen = editor_.settings().specimen;
    if (!specimen ||
        event.mimeData()->data(prefabMimeType).toStdString() != specimen->reference()) {
        return false;
    }
    const Pointer pointer = pointerAt(event.position(), event.modifiers());
    if (event.type() == QEvent::Drop) {
        placeAt(pointer);
        view_.setFocus();
    } else {
        hoverAt(pointer);
    }
    event.acceptProposedAction();
    return true;
}

void SceneInput::placeAt(const Pointer& pointer) {
    endNudge();
    place(editor_.toolContext(), *editor_.settings().specimen, pointer);
    if (!pointer.shift) {
        editor_.chooseTool(Tool::Select);
    }
}

void SceneInput::hoverAt(const std::optional<Pointer>& pointer) {
    const SceneSettings& settings = editor_.settings();
    Hover hover{.band = gesture_ ? gesture_->band() : std::nullopt,
                .arrow = gesture_ ? gesture_->arrow() : std::nullopt};
    if (pointer && settings.tool == Tool::Place) {
        hover.ghost = placement(editor_.toolContext(), *settings.specimen, *pointer);
    } else if (pointer && worksOnCells(settings.tool)) {
        hover.cell = paintingCell(editor_, *pointer);
    } else if (pointer && (!isDragging() || hover.arrow)) {
        hover.entity = pickEntity(editor_.toolContext(), pointer->pixel);
    }
    if (std::exchange(hover_, hover) != hover) {
        Q_EMIT hoverChanged();
    }
}

void SceneInput::cancel() {
    endNudge();
    if (isDragging()) {
        // Moved out first: cancelling tells the views, and they may ask whether it is still there.
        std::exchange(gesture_, nullptr).reset();
        panning_ = false;
        hoverAt({});
        showCursor();
    }
}

void SceneInput::showCursor() {
    if (panning_ || spaceHeld_) {
        view_.setCursor(panning_ ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    } else {
        const bool aims = editor_.settings().tool != Tool::Select && !editor_.play().isActive();
        view_.setCursor(aims ? Qt::CrossCursor : Qt::ArrowCursor);
    }
}

} // namespace gantry
