#include "editor/ui/scene/scene_input.h"

#include "editor/tools/navigation.h"
#include "editor/tools/picking.h"
#include "editor/tools/strays.h"
#include "editor/ui/painting/painting.h"
#include "editor/ui/scene/presses.h"
#include "editor/ui/scene/scene_menu.h"

#include <QApplication>
#include <QMimeData>

#include <utility>

namespace gantry {
namespace {

template <class Event>
Pointer pointerOf(const Event& event) {
    const Qt::KeyboardModifiers modifiers = event.modifiers();
    return {{event.position().x(), event.position().y()},
            modifiers.testFlag(Qt::ShiftModifier),
            modifiers.testFlag(Qt::ControlModifier),
            modifiers.testFlag(Qt::AltModifier)};
}

} // namespace

SceneInput::SceneInput(Editor& editor, QWidget& view)
    : editor_(editor), view_(view), nudgeKeys_(editor) {
    view.installEventFilter(this);
    view.setMouseTracking(true);
    view.setAcceptDrops(true);
    view.setFocusPolicy(Qt::StrongFocus);
    connect(&editor, &Editor::gesturesMustEnd, this, &SceneInput::cancel);
    const auto restart = [this] {
        if (!gesture_) {
            show(view_.underMouse() ? hoverAt(editor_, {lastPixel_}) : Hover{});
        }
        showCursor();
    };
    // A cursor that lies still is over another place once the view or the layer has changed.
    const auto pointAgain = [this] {
        if (editor_.pointer()) {
            editor_.pointAt(editor_.view().toPlane(lastPixel_, gridDepth(editor_.level())));
        }
    };
    connect(&editor, &Editor::viewChanged, this, pointAgain);
    connect(&editor.current(), &CurrentLevel::selectionChanged, this, pointAgain);
    connect(&editor, &Editor::settingsChanged, this, restart);
    connect(&editor.play(), &PlayControl::stateChanged, this, [this, restart] {
        nudgeKeys_.ignoreHeldKeys();
        spaceHeld_ = false;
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
        nudgeKeys_.noteRelease(*static_cast<QKeyEvent*>(event));
    }
    return (editor_.play().isActive() && handlePlaying(*event)) || handleEditing(*event);
}

/// The game has its keys, and the tools the rest.
bool SceneInput::handlePlaying(QEvent& event) {
    PlayControl& play = editor_.play();
    if (event.type() == QEvent::ShortcutOverride) {
        // Letters are the game's while it runs, so that none of them picks a tool.
        const auto& press = static_cast<const QKeyEvent&>(event);
        const bool isPlain = (press.modifiers() & ~Qt::ShiftModifier) == Qt::NoModifier;
        event.setAccepted(play.isRunning() && isPlain && press.key() < Qt::Key_Escape);
        return event.isAccepted();
    }
    if (event.type() != QEvent::KeyPress && event.type() != QEvent::KeyRelease) {
        return false;
    }
    const auto& keyEvent = static_cast<const QKeyEvent&>(event);
    const bool isPress = event.type() == QEvent::KeyPress;
    if (keyEvent.key() == Qt::Key_Escape && isPress) {
        const bool holdsTool = play.isPaused() && editor_.settings().tool != Tool::Select;
        if (gesture_ || holdsTool) {
            return false;
        }
        play.stop();
        return true;
    }
    // During a pause Space pans as well, and a release may end a nudge.
    const bool isGames = play.keyboard().handle(keyEvent);
    return isGames && isPress && (play.isRunning() || keyEvent.key() != Qt::Key_Space);
}

/// In play, a press on something that has moved grabs it where the level has it.
Pointer SceneInput::aimed(Pointer pointer) {
    if (!gesture_) {
        const Session* game = editor_.play().session();
        const bool picks = game && gizmoKindOf(editor_.settings().tool) &&
                           hoverAt(editor_, pointer).hold == Hold{};
        toStart_ =
            picks ? pixelsToStart(editor_.toolContext(), *game, pointer.pixel) : glm::vec2(0);
    }
    pointer.pixel += gesture_ && navigating_ ? glm::vec2(0) : toStart_;
    return pointer;
}

bool SceneInput::handleEditing(QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseMove:
        move(pointerOf(static_cast<QMouseEvent&>(event)));
        return true;
    case QEvent::MouseButtonRelease:
        release(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::Wheel:
        zoom(static_cast<QWheelEvent&>(event));
        return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return key(static_cast<QKeyEvent&>(event));
    case QEvent::ContextMenu:
        // The mouse's comes with the press, before it is known whether that is a drag.
        if (static_cast<QContextMenuEvent&>(event).reason() != QContextMenuEvent::Mouse) {
            editor_.settle();
            showSelectionMenu(editor_, view_);
        }
        event.accept();
        return true;
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop:
        return drag(static_cast<QDropEvent&>(event));
    case QEvent::Leave:
    case QEvent::DragLeave:
        // The scene's own menu may still ask where the cursor was.
        if (!QApplication::activePopupWidget()) {
            editor_.pointAt({});
        }
        if (!gesture_) {
            show({});
        }
        return false;
    default:
        return false;
    }
}

void SceneInput::press(const QMouseEvent& event) {
    // A second button in the middle of a drag takes it back.
    if (gesture_) {
        cancel();
        return;
    }
    editor_.settle();
    constexpr float samePlace = 3;
    Pointer pointer = pointerOf(event);
    pointer.again = lastClick_ && glm::distance(*lastClick_, pointer.pixel) <= samePlace;
    button_ = event.button();
    lastPixel_ = pointer.pixel;
    gesture_ = beginNavigating(editor_, view_, pointer, button_, spaceHeld_);
    navigating_ = gesture_ != nullptr;
    const bool selects = !navigating_ && gizmoKindOf(editor_.settings().tool);
    lastClick_ = selects ? std::optional(pointer.pixel) : std::nullopt;
    if (!navigating_) {
        pointer = aimed(pointer);
        show(hoverAt(editor_, pointer));
        gesture_ = beginToolPress(editor_, pointer, button_);
    }
    showCursor();
}

void SceneInput::move(const Pointer& pointer) {
    lastPixel_ = pointer.pixel;
    if (gesture_) {
        gesture_->update(aimed(pointer));
    }
    // Updating may have ended it.
    if (!gesture_) {
        show(hoverAt(editor_, aimed(pointer)));
    } else if (navigating_) {
        show({.onCompass = hover_.onCompass});
    } else {
        show(hoverDuring(editor_, pointer, *gesture_, hover_));
    }
    const glm::vec2 cells = editor_.view().toPlane(pointer.pixel, gridDepth(editor_.level()));
    editor_.pointAt(cells);
    Q_EMIT pointerMoved({cells.x, cells.y});
}

void SceneInput::release(const QMouseEvent& event) {
    if (event.button() != button_) {
        return;
    }
    const Pointer last = aimed(pointerOf(event));
    if (const auto gesture = std::move(gesture_)) {
        gesture->update(last);
        gesture->finish();
    }
    show(hoverAt(editor_, pointerOf(event)));
    showCursor();
}

void SceneInput::zoom(const QWheelEvent& event) {
    const float notches =
        static_cast<float>(event.angleDelta().y()) / float{QWheelEvent::DefaultDeltasPerStep};
    const Pointer pointer = pointerOf(event);
    editor_.changeView([&](View& view) { zoomAt(view, pointer.pixel, std::pow(1.2F, notches)); });
    move(pointer);
}

bool SceneInput::key(const QKeyEvent& event) {
    const bool pressed = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Space) {
        spaceHeld_ = pressed;
        showCursor();
        return true;
    }
    if (pressed && event.key() == Qt::Key_Escape) {
        escape();
        return true;
    }
    return nudgeKeys_.handle(event, !gesture_);
}

/// Lets go of one thing at a time.
void SceneInput::escape() {
    nudgeKeys_.end(); // What a held arrow is moving may be what is let go of.
    if (gesture_) {
        cancel();
    } else if (dropRegion(editor_)) {
        return;
    } else if (editor_.settings().tool != Tool::Select) {
        editor_.chooseTool(Tool::Select);
    } else {
        editor_.level().select({});
    }
}

/// The prefab becomes the one in hand, so it has the same ghost as one that was clicked.
bool SceneInput::drag(QDropEvent& event) {
    const std::string reference = event.mimeData()->data(prefabMimeType).toStdString();
    if (reference.empty()) {
        return false;
    }
    if (const auto& held = editor_.settings().specimen; !held || held->reference() != reference) {
        editor_.changeSettings([&](SceneSettings& settings) {
            settings.tool = Tool::Place;
            settings.specimen = std::make_shared<Specimen>(reference, editor_.level().prefabs());
        });
    }
    if (event.type() == QEvent::Drop) {
        editor_.settle();
        placeChosenPrefab(editor_, pointerOf(event));
        view_.setFocus();
    } else {
        show(hoverAt(editor_, pointerOf(event)));
    }
    event.acceptProposedAction();
    return true;
}

void SceneInput::show(const Hover& hover) {
    if (!std::exchange(hover_, hover).looksLike(hover)) {
        Q_EMIT hoverChanged();
    }
}

void SceneInput::cancel() {
    nudgeKeys_.end();
    if (gesture_) {
        // Moved out first: cancelling tells the views, and they may ask whether it is still there.
        std::exchange(gesture_, nullptr).reset();
        show({});
        showCursor();
    }
}

void SceneInput::showCursor() {
    if (gesture_ && navigating_) {
        view_.setCursor(Qt::ClosedHandCursor);
    } else if (spaceHeld_) {
        view_.setCursor(Qt::OpenHandCursor);
    } else {
        const bool aims = !gizmoKindOf(editor_.settings().tool);
        view_.setCursor(aims ? Qt::CrossCursor : Qt::ArrowCursor);
    }
}

} // namespace gantry
