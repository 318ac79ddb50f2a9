#pragma once

#include "editor/ui/scene/hover.h"
#include "editor/ui/scene/nudge_keys.h"

#include <QKeyEvent>
#include <QWidget>

namespace gantry {

/// The kind of data in a drag from the library: a prefab's reference.
constexpr const char* prefabMimeType = "application/x-gantry-prefab";

/// Turns the scene view's mouse, key and drop events into gestures, navigation and game input.
class SceneInput : public QObject {
    Q_OBJECT

public:
    SceneInput(Editor& editor, QWidget& view);

    const Hover& hover() const { return hover_; }
    bool isDragging() const { return gesture_ != nullptr; }

Q_SIGNALS:
    void hoverChanged();
    /// In cells, on the grid's plane.
    void pointerMoved(QPointF position);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleEditing(QEvent& event);
    bool handlePlaying(QEvent& event);
    Pointer aimed(Pointer pointer);
    void press(const QMouseEvent& event);
    void move(const Pointer& pointer);
    void release(const QMouseEvent& event);
    void zoom(const QWheelEvent& event);
    bool key(const QKeyEvent& event);
    void escape();
    bool drag(QDropEvent& event);
    void show(const Hover& hover);
    void cancel();
    void showCursor();

    Editor& editor_;
    QWidget& view_;
    NudgeKeys nudgeKeys_;
    std::unique_ptr<Gesture> gesture_;
    Qt::MouseButton button_ = Qt::NoButton; ///< The one that began the gesture.
    bool navigating_ = false;               ///< The gesture moves the view.
    bool spaceHeld_ = false;
    glm::vec2 lastPixel_{0};
    glm::vec2 toStart_{0};               ///< What aimed() adds.
    std::optional<glm::vec2> lastClick_; ///< Of a tool that selects.
    Hover hover_;
};

} // namespace gantry
