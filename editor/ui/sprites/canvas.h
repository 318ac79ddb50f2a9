#pragma once

#include <QScrollArea>

namespace gantry {

/// A picture to mark things on. It fits its frame until Ctrl+wheel, or + and -, zoom it.
class Canvas : public QWidget {
public:
    /// The scrolling area that holds it, which is what goes in a layout.
    QScrollArea* makeFrame();

protected:
    /// The picture's size in its own units, and the range of pixels for each that a fit may choose.
    void setExtent(QSize extent, double leastScale, double mostScale);
    double scale() const { return scale_; }
    QRectF toWidget(const QRectF& area) const {
        return {area.topLeft() * scale_, area.size() * scale_};
    }
    void reveal(const QRectF& area);

    bool eventFilter(QObject* watched, QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fit();
    void zoomBy(double factor);

    QScrollArea* frame_ = nullptr;
    QSize extent_{1, 1};
    double leastScale_ = 1;
    double mostScale_ = 1;
    double scale_ = 1;
    bool isZoomed_ = false;
};

/// Shows where a picture is clear.
QBrush chequers();

} // namespace gantry
