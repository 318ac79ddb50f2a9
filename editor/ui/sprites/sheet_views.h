#pragma once

#include "editor/ui/sprites/canvas.h"
#include "shared/document/sprite_sheet.h"

#include <QElapsedTimer>

#include <functional>

namespace gantry {

/// An image with its frames outlined and numbered. A drag chooses a run of them.
class SheetCanvas final : public Canvas {
public:
    explicit SheetCanvas(QImage image);

    /// Called throughout a drag.
    std::function<void(int from, int to)> onChosen;

    void showFrames(std::vector<SheetFrame> frames, std::optional<SheetClip> marked);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF areaOf(const SheetFrame& frame) const;
    std::optional<int> frameUnder(QPointF point) const;

    QImage image_;
    std::vector<SheetFrame> frames_;
    std::optional<SheetClip> marked_;
    std::optional<int> pressed_;
};

/// Plays one clip over and over, with a cross on the pivot.
class ClipPreview final : public QWidget {
public:
    explicit ClipPreview(QImage image);

    /// With no clip, all the frames.
    void play(SpriteSheet sheet, const std::optional<SheetClip>& clip);

protected:
    void paintEvent(QPaintEvent* event) override;
    void timerEvent(QTimerEvent* event) override;

private:
    QImage image_;
    SpriteSheet sheet_;
    SheetClip clip_;
    int frame_ = 0;
    QElapsedTimer age_;
};

} // namespace gantry
