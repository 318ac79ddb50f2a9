#include "shared/hud/captions.h"

#include <QPainter>

#include <algorithm>

namespace gantry {
namespace {

using namespace hud;

Piece banner(qreal unit, qreal widest, const QString& title, const QString& detail,
             const QColor& colour) {
    const Paragraph heading(title, bold(2.2 * unit), widest, 2);
    const Paragraph under(detail, regular(unit), widest, 3);
    const qreal width = std::max(heading.size().width(), under.size().width()) + 6 * unit;
    const qreal ruleTop = heading.size().height() + 1.4 * unit;
    const qreal height = ruleTop + under.size().height() + (detail.isEmpty() ? 1.4 : 2.1) * unit;
    return {{width, height}, [=](QPainter& painter) {
                paintPanel(painter, {0, 0, width, height}, 0.8 * unit);
                heading.paint(painter, {0, unit, width, 0}, bright);
                paintPanel(painter, {width / 2 - 2 * unit, ruleTop, 4 * unit, unit / 4}, unit / 8,
                           colour, colour);
                under.paint(painter, {0, ruleTop + unit, width, 0}, quiet);
            }};
}

Piece caption(qreal unit, const QString& text, const QColor& colour) {
    const Paragraph words(text, regular(1.1 * unit), 42 * unit, 8);
    const QRectF box({}, words.size() + QSizeF(3 * unit, 1.5 * unit));
    return {box.size(), [=](QPainter& painter) {
                paintPanel(painter, box, 0.7 * unit, QColor(12, 17, 30, 235), colour);
                words.paint(painter, box.translated(0, 0.75 * unit), bright);
            }};
}

Piece promptRow(qreal unit, std::span<const Prompt> prompts) {
    struct Word {
        QString text;
        QRectF box;
        bool isCap;
    };
    const QFont capFont = bold(0.78 * unit);
    const QFont actionFont = regular(0.9 * unit);
    std::vector<Word> words;
    qreal x = 0.7 * unit;
    const auto add = [&](const QString& text, qreal width, bool isCap) {
        words.push_back({text, {x, 0.5 * unit, width, 1.5 * unit}, isCap});
        x += width + 0.25 * unit;
    };
    for (const Prompt& prompt : prompts) {
        for (const std::string& control : prompt.controls) {
            const QString text = QString::fromStdString(control);
            add(text, std::max(widthOf(text, capFont) + 0.8 * unit, 1.5 * unit), true);
        }
        x += 0.25 * unit;
        const QString action = QString::fromStdString(prompt.action);
        add(action, widthOf(action, actionFont), false);
        x += unit;
    }
    const QRectF box(0, 0, x - 0.3 * unit, 2.5 * unit);
    return {box.size(), [=](QPainter& painter) {
                paintPanel(painter, box, 0.7 * unit);
                for (const Word& word : words) {
                    if (word.isCap) {
                        paintPanel(painter, word.box, 0.3 * unit, QColor(224, 231, 242));
                    }
                    paintLine(painter, word.box, word.text, word.isCap ? capFont : actionFont,
                              word.isCap ? ink : bright, Qt::AlignHCenter);
                }
            }};
}

} // namespace

void paintBanner(QPainter& painter, const QRect& area, const QString& title, const QString& detail,
                 const QColor& colour) {
    const qreal unit = unitOf(area);
    paintCached(painter, area.adjusted(0, area.height() / 5, 0, 0), Qt::AlignTop,
                QStringList{"banner", colour.name(), title, detail}.join('\n'),
                [&] { return banner(unit, area.width() - 10 * unit, title, detail, colour); });
}

int paintCaption(QPainter& painter, const QRect& area, const QString& text, const QColor& colour) {
    const qreal unit = unitOf(area);
    const QRect place =
        paintCached(painter, withinMargin(area), Qt::AlignBottom, "caption" + colour.name() + text,
                    [&] { return caption(unit, text, colour); });
    return place.height() + qRound(unit / 3);
}

void paintPrompts(QPainter& painter, const QRect& area, std::span<const Prompt> prompts) {
    if (prompts.empty()) {
        return;
    }
    std::string key = "prompts";
    for (const Prompt& prompt : prompts) {
        for (const std::string& control : prompt.controls) {
            key += control + '\t';
        }
        key += prompt.action + '\n';
    }
    paintCached(painter, withinMargin(area), Qt::AlignBottom, QString::fromStdString(key),
                [&] { return promptRow(unitOf(area), prompts); });
}

} // namespace gantry
