#include "editor/ui/timeline/track.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/timeline/marks.h"
#include "shared/time/timeline.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <array>
#include <cmath>
#include <map>

namespace gantry {
namespace {

constexpr int leftMargin = 46; ///< For the names of the lanes.
constexpr int rightMargin = 14;
constexpr int rulerHeight = 12;
constexpr int marksHeight = 14;
constexpr int lanesTop = rulerHeight + marksHeight;
constexpr int leastExtent = 10 * ticksPerSecond;

struct Lane {
    const char* name;
    Buttons buttons;
};

constexpr std::array lanes{Lane{"Move", {Button::Left, Button::Right, Button::Up, Button::Down}},
                           Lane{"Jump", {Button::Jump}}, Lane{"Act", {Button::Grab, Button::Fire}}};

const Mark* markNear(const Track& track, const Timeline* run, QPointF point) {
    constexpr double reach = 7;
    if (!run || point.y() < rulerHeight || point.y() > lanesTop) {
        return nullptr;
    }
    const auto distance = [&](const Mark& mark) {
        return std::abs(track.xOf(mark.tick) - point.x());
    };
    const auto nearest = std::ranges::min_element(run->marks(), {}, distance);
    return nearest != run->marks().end() && distance(*nearest) <= reach ? &*nearest : nullptr;
}

} // namespace

QString clockText(int tick) {
    const int seconds = tick / ticksPerSecond;
    return QString::asprintf("%d:%02d.%02d", seconds / 60, seconds % 60,
                             tick % ticksPerSecond * 100 / ticksPerSecond);
}

Track::Track(Editor& editor) : editor_(editor), span_(leastExtent) {
    setObjectName("track");
    setAccessibleName("Time in the run");
    setAccessibleDescription("The arrow keys step a tick, or ten with Shift.");
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, lanesTop + 36);
    setCursor(Qt::SizeHorCursor);
    connect(&editor.play(), &PlayControl::opened, this, [this] { isZoomed_ &= isScrubbing_; });
    for (const auto signal : {&PlayControl::advanced, &PlayControl::stateChanged}) {
        connect(&editor.play(), signal, this, &Track::keepPlayheadInView);
    }
}

double Track::xOf(double tick) const {
    return leftMargin + (tick - first_) / span_ * (width() - leftMargin - rightMargin);
}

int Track::tickAt(double x) const {
    const double tick = first_ + (x - leftMargin) / (width() - leftMargin - rightMargin) * span_;
    return static_cast<int>(std::clamp<double>(std::round(tick), 0, Inputs::maxTicks));
}

/// It grows in steps, so that the ruler stands still while the game runs.
int Track::extent() const {
    const Timeline* run = editor_.play().timeline();
    const int used = run ? std::max(run->length(), run->tick()) + ticksPerSecond : 0;
    int extent = leastExtent;
    while (extent < used && extent < Inputs::maxTicks) {
        extent += extent / 2;
    }
    return extent;
}

void Track::keepPlayheadInView() {
    const Timeline* run = editor_.play().timeline();
    isZoomed_ = isZoomed_ && run;
    update();
    // The ruler must not move under the pointer.
    if (isScrubbing_) {
        return;
    }
    if (!isZoomed_) {
        first_ = 0;
        span_ = extent();
    } else if (run->tick() < first_ || run->tick() > first_ + span_) {
        first_ = std::max(run->tick() - span_ / 4, 0.0);
    }
}

bool Track::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto& help = *static_cast<QHelpEvent*>(event);
    const Mark* mark = markNear(*this, editor_.play().timeline(), help.pos());
    QToolTip::showText(help.globalPos(),
                       mark
                           ? QString("%1 at %2").arg(lookOf(mark->kind).name, clockText(mark->tick))
                           : "Drag to go to any tick. The wheel zooms.",
                       this);
    return true;
}

void Track::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    paintRuler(painter);
    const Timeline* run = editor_.play().timeline();
    if (run && run->length() > 0) {
        paintButtons(painter, *run);
    } else {
        painter.setFont(font());
        painter.setPen(colours::dimText);
        painter.drawText(rect().adjusted(0, rulerHeight, 0, 0), Qt::AlignCenter,
                         "Every run is recorded here. Play, or drag along the ruler to preview "
                         "lifts, waves and shots.");
    }
    painter.setClipRect(rect().adjusted(leftMargin - 8, 0, 0, 0));
    painter.setRenderHint(QPainter::Antialiasing);
    if (run) {
        paintMarks(painter, *run);
    }
    if (editor_.play().isActive()) {
        const double x = std::round(xOf(run->tick()));
        const QColor colour = editor_.play().isRunning() ? colours::playing : colours::warning;
        painter.fillRect(QRectF(x - 1, 0, 2, height()), colour);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(QPolygonF({{x - 6, 0}, {x + 6, 0}, {x, 8}}));
    }
    if (hasFocus()) {
        painter.setClipping(false);
        painter.setPen(faded(colours::accent, 140));
        painter.setBrush({});
        painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

void Track::paintRuler(QPainter& painter) const {
    constexpr double leastGap = 64;
    std::int64_t step = 0;
    for (const int ticks : {6, 15, 30, 60, 120, 300, 600, 1800, 3600}) {
        step = ticks;
        if (xOf(ticks) - xOf(0) >= leastGap) {
            break;
        }
    }
    while (xOf(static_cast<double>(step)) - xOf(0) < leastGap) {
        step *= 2;
    }
    for (std::int64_t tick = (std::llround(first_) + step - 1) / step * step;
         tick <= std::min<std::int64_t>(std::llround(first_ + span_), Inputs::maxTicks);
         tick += step) {
        const int x = qRound(xOf(static_cast<double>(tick)));
        painter.fillRect(x, 3, 1, height(), faded(colours::dimText, 45));
        painter.setPen(colours::dimText);
        const QString text = clockText(static_cast<int>(tick));
        const QString label = step < ticksPerSecond ? text : text.chopped(3);
        if (x + 4 + painter.fontMetrics().horizontalAdvance(label) < width()) {
            painter.drawText(x + 4, rulerHeight - 1, label);
        }
    }
}

void Track::paintButtons(QPainter& painter, const Timeline& run) const {
    const int pitch = std::clamp((height() - lanesTop) / static_cast<int>(lanes.size()), 12, 26);
    const int right = std::min(width(), qRound(std::min<double>(xOf(run.length()), width())));
    int top = lanesTop;
    for (const Lane& lane : lanes) {
        painter.setPen(colours::dimText);
        painter.drawText(QRect(0, top - 2, leftMargin - 10, pitch + 2),
                         Qt::AlignRight | Qt::AlignVCenter, lane.name);
        painter.fillRect(leftMargin, top, std::max(right - leftMargin, 0), pitch - 2,
                         faded(colours::dimText, 35));
        const auto isHeld = [&](int x) {
            return (run.inputs().at(tickAt(x)).bits() & lane.buttons.bits()) != 0;
        };
        for (int x = leftMargin; x < right; ++x) {
            const int start = x;
            while (x < right && isHeld(x)) {
                ++x;
            }
            painter.fillRect(start, top, x - start, pitch - 2, faded(colours::accent, 170));
        }
        top += pitch;
    }
}

void Track::paintMarks(QPainter& painter, const Timeline& run) const {
    for (const Mark& mark : run.marks()) {
        if (mark.tick >= first_ && mark.tick <= first_ + span_) {
            const MarkLook look = lookOf(mark.kind);
            icon(look.icon, look.colour)
                .paint(&painter, QRect(qRound(xOf(mark.tick)) - 7, rulerHeight, 14, 14));
        }
    }
}

void Track::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || editor_.current().isPrefab()) {
        return;
    }
    const Mark* mark = markNear(*this, editor_.play().timeline(), event->position());
    const int tick = mark ? mark->tick : tickAt(event->position().x());
    pressedAt_ = event->timestamp();
    editor_.settle();
    isScrubbing_ = true;
    editor_.play().seek(tick);
    isScrubbing_ = editor_.play().isActive();
    setFocus();
}

/// The first click may have been on a replay, in the panel that this one then came in front of.
void Track::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->timestamp() - pressedAt_ <=
        static_cast<quint64>(QApplication::doubleClickInterval())) {
        mousePressEvent(event);
    }
}

void Track::mouseMoveEvent(QMouseEvent* event) {
    if (isScrubbing_ && editor_.play().isActive()) {
        editor_.play().seek(tickAt(std::min<double>(event->position().x(), width())));
    }
}

void Track::mouseReleaseEvent(QMouseEvent* /*event*/) {
    isScrubbing_ = false;
    keepPlayheadInView();
}

void Track::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
    const double pivot = tickAt(event->position().x());
    const double span =
        std::clamp<double>(span_ * std::pow(0.8, notches), ticksPerSecond, extent());
    first_ = std::clamp(pivot - (pivot - first_) * span / span_, 0.0, extent() - span);
    span_ = span;
    isZoomed_ = span < extent();
    update();
}

void Track::keyPressEvent(QKeyEvent* event) {
    PlayControl& play = editor_.play();
    const int tick = play.isActive() ? play.timeline()->tick() : 0;
    const int stride = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    const std::map<int, int> targets{{Qt::Key_Left, tick - stride},
                                     {Qt::Key_Right, tick + stride},
                                     {Qt::Key_Home, 0},
                                     {Qt::Key_End, play.inputs().length()}};
    if (targets.contains(event->key()) && !editor_.current().isPrefab()) {
        play.seek(targets.at(event->key()));
        setFocus();
    } else if (event->key() == Qt::Key_Escape && play.isActive()) {
        play.stop();
        Q_EMIT editor_.sceneFocusRequested();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace gantry
