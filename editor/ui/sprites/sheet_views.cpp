#include "editor/ui/sprites/sheet_views.h"

#include "editor/ui/common/theme.h"
#include "shared/asset/sprite_image.h"
#include "shared/scene/sheet_playback.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace gantry {

SheetCanvas::SheetCanvas(QImage image) : image_(std::move(image)) {
    setObjectName("frames");
    setAccessibleName("The picture and its frames");
    setFocusPolicy(Qt::ClickFocus);
    setExtent(image_.size(), 0.02, 12);
}

void SheetCanvas::showFrames(std::vector<SheetFrame> frames, std::optional<SheetClip> marked) {
    frames_ = std::move(frames);
    marked_ = std::move(marked);
    update();
}

void SheetCanvas::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(toWidget(image_.rect()), chequers());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale() < 1);
    painter.drawImage(toWidget(image_.rect()), image_);
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    for (int index = 0; index < std::ssize(frames_); ++index) {
        const QRect area = areaOf(frames_[static_cast<std::size_t>(index)]).toRect();
        // A finer grid would hide the picture.
        constexpr int closestLines = 4;
        if (area.width() < closestLines || !area.adjusted(0, 0, 1, 1).intersects(event->rect())) {
            continue;
        }
        const bool isMarked = marked_ && index >= marked_->from && index <= marked_->to;
        QColor wash(sceneColours::accent);
        wash.setAlpha(isMarked ? 80 : 0);
        painter.setPen(QColor(isMarked ? sceneColours::accent : sceneColours::dimText));
        painter.setBrush(wash);
        painter.drawRect(area);
        const QString number = QString::number(index);
        const QRect tag(area.topLeft() + QPoint(1, 1),
                        painter.fontMetrics().size(0, number) + QSize(4, 0));
        if (tag.width() + 8 < area.width() && 2 * tag.height() < area.height()) {
            painter.fillRect(tag, QColor(0, 0, 0, 170));
            painter.setPen(Qt::white);
            painter.drawText(tag, Qt::AlignCenter, number);
        }
    }
}

void SheetCanvas::mousePressEvent(QMouseEvent* event) {
    pressed_ = event->button() == Qt::LeftButton ? frameUnder(event->position()) : std::nullopt;
    mouseMoveEvent(event);
}

void SheetCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (const auto under = frameUnder(event->position()); under && pressed_ && onChosen) {
        onChosen(std::min(*pressed_, *under), std::max(*pressed_, *under));
    }
}

QRectF SheetCanvas::areaOf(const SheetFrame& frame) const {
    const auto [left, top, across, down] = frame.source;
    return toWidget(QRect(left, top, across, down));
}

std::optional<int> SheetCanvas::frameUnder(QPointF point) const {
    const auto found = std::ranges::find_if(
        frames_, [&](const SheetFrame& frame) { return areaOf(frame).contains(point); });
    return found == frames_.end() ? std::nullopt
                                  : std::optional(static_cast<int>(found - frames_.begin()));
}

ClipPreview::ClipPreview(QImage image) : image_(std::move(image)) {
    constexpr int millisecondsBetweenLooks = 20;
    setAccessibleName("The clip as it plays");
    setFixedSize(144, 144);
    startTimer(millisecondsBetweenLooks);
    age_.start();
}

void ClipPreview::play(SpriteSheet sheet, const std::optional<SheetClip>& clip) {
    sheet_ = std::move(sheet);
    clip_ = clip.value_or(SheetClip{.to = static_cast<int>(sheet_.frames.size()) - 1});
    frame_ = clip_.from;
    age_.restart();
    update();
}

void ClipPreview::timerEvent(QTimerEvent* /*event*/) {
    const int frame = sheet_.frames.empty() ? 0 : frameAt(sheet_, clip_, age_.elapsed(), true);
    if (std::exchange(frame_, frame) != frame) {
        update();
    }
}

void ClipPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), chequers());
    if (sheet_.frames.empty()) {
        return;
    }
    const QPointF whole(sheet_.frameSize[0], sheet_.frameSize[1]);
    const double fitting = width() / std::max(whole.x(), whole.y());
    const double scale = fitting < 1 ? fitting : std::floor(fitting);
    const SheetFrame& frame = sheet_.frames[static_cast<std::size_t>(frame_)];
    painter.translate(QRectF(rect()).center() - whole * scale / 2);
    painter.scale(scale, scale);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
    painter.drawImage(frame.offset[0], frame.offset[1], frameImage(image_, frame));
    if (const auto& pivot = sheet_.pivot) {
        const QPointF middle((*pivot)[0], (*pivot)[1]);
        painter.setPen(QPen(QColor(sceneColours::warning), 0));
        for (const QPointF& arm : {QPointF(6 / scale, 0), QPointF(0, 6 / scale)}) {
            painter.drawLine(middle - arm, middle + arm);
        }
    }
}

} // namespace gantry
