#include "shared/hud/hud.h"

#include "shared/hud/captions.h"
#include "shared/hud/icons.h"

#include <QPainter>

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

using namespace hud;

/// More health than this is shown as a bar.
constexpr int mostHearts = 6;
constexpr std::size_t mostBars = 3;

/// In the order of KeyColour's values.
constexpr std::array<QColor, keyColourNames.size()> keyColours{
    QColor(255, 204, 72), QColor(255, 104, 92), QColor(104, 224, 128), QColor(96, 160, 255)};

void paintBar(QPainter& painter, const QRectF& box, const Gauge& gauge) {
    const qreal radius = box.height() / 2;
    paintPanel(painter, box, radius, edge, Qt::transparent);
    if (gauge.left > 0) {
        const qreal share = std::min(1.0, static_cast<qreal>(gauge.left) / std::max(gauge.full, 1));
        const QSizeF filled(std::max(box.width() * share, box.height()), box.height());
        paintPanel(painter, {box.topLeft(), filled}, radius, danger, danger.lighter(125));
    }
}

/// A panel that is filled from left to right.
class Strip {
public:
    explicit Strip(qreal unit) : unit_(unit), width_(0.7 * unit) {}

    /// `width` is in units.
    void add(qreal width, const std::function<void(QPainter&, const QRectF&)>& paint) {
        const QRectF box(width_, 0.55 * unit_, width * unit_, 1.4 * unit_);
        parts_.emplace_back([=](QPainter& painter) { paint(painter, box); });
        width_ += box.width() + 0.3 * unit_;
    }
    void add(Icon icon, const QColor& colour) {
        add(1.4,
            [=](QPainter& painter, const QRectF& box) { paintIcon(painter, box, icon, colour); });
    }
    void add(const QString& text, const QFont& font, const QColor& colour) {
        add(widthOf(text, font) / unit_, [=](QPainter& painter, const QRectF& box) {
            paintLine(painter, box, text, font, colour);
        });
    }
    void addCount(int count) { add(QString::number(count), bold(1.15 * unit_), bright); }
    void addGap() { width_ += 0.6 * unit_; }

    Piece finish() const {
        const QRectF box(0, 0, width_ + 0.5 * unit_, 2.5 * unit_);
        return {box.size(), [box, radius = 0.7 * unit_, parts = parts_](QPainter& painter) {
                    paintPanel(painter, box, radius);
                    for (const auto& part : parts) {
                        part(painter);
                    }
                }};
    }

private:
    qreal unit_;
    qreal width_;
    std::vector<std::function<void(QPainter&)>> parts_;
};

Piece vitals(qreal unit, const Status& status) {
    Strip strip(unit);
    strip.add(Icon::Helmet, bright);
    strip.addCount(status.carried.lives);
    const Gauge& health = status.health;
    if (health.full > 0) {
        strip.addGap();
    }
    if (health.full > mostHearts) {
        strip.add(Icon::Heart, danger);
        strip.add(7, [=](QPainter& painter, const QRectF& box) {
            paintBar(painter, box.adjusted(0, 0.35 * unit, 0, -0.35 * unit), health);
        });
    } else {
        for (int heart = 0; heart < health.full; ++heart) {
            strip.add(Icon::Heart, heart < health.left ? danger : QColor(255, 255, 255, 46));
        }
    }
    return strip.finish();
}

Piece belongings(qreal unit, const Status& status) {
    Strip strip(unit);
    if (status.carried.power > 0) {
        strip.add(Icon::Bolt, energy);
        strip.addCount(status.carried.power);
        if (std::ranges::max(status.keys) > 0) {
            strip.addGap();
        }
    }
    for (std::size_t colour = 0; colour < keyColours.size(); ++colour) {
        if (status.keys[colour] > 0) {
            strip.add(Icon::Key, keyColours[colour]);
        }
        if (status.keys[colour] > 1) {
            strip.addCount(status.keys[colour]);
        }
    }
    return strip.finish();
}

Piece score(qreal unit, int points) {
    Strip strip(unit);
    strip.add("SCORE", spaced(0.65 * unit), accent);
    // Room for the widest digits, so that the panel stays still while the score counts up.
    const QFont font = bold(1.15 * unit);
    const QString text = scoreText(points);
    const QString widest(std::max<qsizetype>(text.size(), 4), '0');
    strip.add(widthOf(widest, font) / unit, [=](QPainter& painter, const QRectF& box) {
        paintLine(painter, box, text, font, bright, Qt::AlignRight);
    });
    return strip.finish();
}

Piece bossBar(qreal unit, const Gauge& gauge) {
    const QRectF box(0, 0, 20 * unit, 3 * unit);
    return {box.size(), [=](QPainter& painter) {
                paintPanel(painter, box, 0.7 * unit);
                paintLine(painter, {unit, 0.35 * unit, 18 * unit, 1.3 * unit},
                          QString::fromStdString(gauge.label), bold(0.9 * unit), bright,
                          Qt::AlignHCenter);
                paintBar(painter, {unit, 1.8 * unit, 18 * unit, 0.6 * unit}, gauge);
            }};
}

} // namespace

QRect paintHud(QPainter& painter, const QRect& area, const Status& status) {
    const qreal unit = unitOf(area);
    const QRect within = withinMargin(area);
    const auto paint = [&](const QRect& room, Qt::Alignment side, const std::string& key,
                           const std::function<Piece()>& make) {
        const QRect place =
            paintCached(painter, room, side | Qt::AlignTop, QString::fromStdString(key), make);
        return room.adjusted(0, place.height() + qRound(unit) / 3, 0, 0);
    };
    const Carried& carried = status.carried;
    const QRect below =
        paint(within, Qt::AlignLeft,
              fmt::format("vitals {} {} {}", carried.lives, status.health.left, status.health.full),
              [&] { return vitals(unit, status); });
    if (carried.power > 0 || std::ranges::max(status.keys) > 0) {
        paint(below, Qt::AlignLeft,
              fmt::format("belongings {} {}", carried.power, fmt::join(status.keys, " ")),
              [&] { return belongings(unit, status); });
    }
    paint(within, Qt::AlignRight, fmt::format("score {}", carried.score),
          [&] { return score(unit, carried.score); });
    QRect room = within;
    for (const Gauge& bar : std::span(status.bars).first(std::min(status.bars.size(), mostBars))) {
        room = paint(room, Qt::AlignHCenter,
                     fmt::format("bar {} {} {}", bar.left, bar.full, bar.label),
                     [&] { return bossBar(unit, bar); });
    }
    if (status.sign.empty()) {
        return area;
    }
    const QString sign = QString::fromStdString(status.sign);
    return area.translated(0, -paintCaption(painter, area, sign, accent));
}

void paintOutcome(QPainter& painter, const QRect& area, Outcome outcome, const QString& hint) {
    if (outcome == Outcome::Won) {
        paintBanner(painter, area, "Level complete", hint, success);
    } else if (outcome == Outcome::Lost) {
        paintBanner(painter, area, "Out of lives", hint, danger);
    }
}

} // namespace gantry
