#pragma once

#include "editor/ui/state/editor.h"

#include <QWidget>

namespace gantry {

/// A tick as minutes, seconds and hundredths.
QString clockText(int tick);

/// The run drawn along a ruler: its buttons, its marks, and a playhead to drag.
class Track : public QWidget {
    Q_OBJECT

public:
    explicit Track(Editor& editor);

    double xOf(double tick) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int tickAt(double x) const;
    /// How many ticks there is reason to show.
    int extent() const;
    void keepPlayheadInView();
    void paintRuler(QPainter& painter) const;
    void paintButtons(QPainter& painter, const Timeline& run) const;
    void paintMarks(QPainter& painter, const Timeline& run) const;

    Editor& editor_;
    double first_ = 0;      ///< The tick at the left edge.
    double span_;           ///< The ticks from edge to edge.
    quint64 pressedAt_ = 0; ///< The timestamp of the latest press here.
    bool isZoomed_ = false;
    bool isScrubbing_ = false;
};

} // namespace gantry
