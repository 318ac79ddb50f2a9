#pragma once

#include "editor/tools/nudge.h"
#include "editor/ui/scene/overlays.h"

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
    bool isDragging() const { return gesture_ || panning_; }

Q_SIGNALS:
    void hoverChanged();
    /// In cells, on the grid's plane.
    void pointerMoved(QPointF position);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleEditing(QEvent& event);
    bool handlePlaying(QEvent& event);
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    bool key(const QKeyEvent& event);
    void nudge(const QKeyEvent& event);
    void endNudge();
    bool drag(QDropEvent& event);
    void placeAt(const Pointer& pointer);
    void hoverAt(const std::optional<Pointer>& pointer);
    void cancel();
    void showCursor();

    Editor& editor_;
    QWidget& view_;
    std::unique_ptr<Gesture> gesture_;
    Qt::MouseButton button_ = Qt::NoButton; ///< The one that began the gesture or the pan.
    std::unique_ptr<Nudge> nudge_;
    bool mayRepeat_ = false;  ///< An arrow key went down while editing, so its repeats nudge too.
    quint64 lastRelease_ = 0; ///< When a key last came up, by the display's clock.
    bool panning_ = false;
    bool spaceHeld_ = false;
    glm::vec2 lastPixel_{0};
    std::optional<glm::vec2> lastClick_; ///< Of the select tool.
    Hover hover_;
};

} // namespace gantry
