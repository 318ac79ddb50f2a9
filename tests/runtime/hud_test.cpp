#include "shared/hud/captions.h"
#include "shared/hud/hud.h"
#include "shared/hud/style.h"
#include "tests/support/suite.h"

#include <QFontDatabase>
#include <QPainter>
#include <QTextLayout>

namespace gantry::test {
namespace {

QImage pictureOf(const Status& status) {
    QImage image(1280, 720, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    paintHud(painter, image.rect(), status);
    painter.end();
    return image;
}

/// The lengths of the stretches of `colour` in one row of pixels.
QList<int> runsOf(const QImage& image, int y, const QColor& colour) {
    QList<int> runs;
    for (int x = 1; x < image.width(); ++x) {
        if (image.pixel(x, y) == colour.rgb()) {
            runs.resize(runs.size() + (image.pixel(x - 1, y) == colour.rgb() ? 0 : 1));
            ++runs.back();
        }
    }
    return runs;
}

class HudTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void heartsAndBarsShowWhatIsLeft() {
        QCOMPARE(runsOf(pictureOf({.health = {"", 2, 5}}), 41, hud::danger).size(), 2);
        const auto barOf = [](int left) {
            return runsOf(pictureOf({.bars = {{"Eye", left, 8}}}), 56, hud::danger).value(0);
        };
        QVERIFY(barOf(8) > 300);
        QVERIFY(std::abs(barOf(2) - barOf(8) / 4) <= 3);
        QCOMPARE(barOf(0), 0);
    }

    void everyPartOfTheStatusShows() {
        const std::vector<Status> statuses{{},
                                           {.carried = {.lives = 999}},
                                           {.carried = {.score = Carried::maxScore}},
                                           {.carried = {.power = 1}},
                                           {.carried = {.power = 9}},
                                           {.keys = {1, 0, 0, 0}},
                                           {.keys = {0, 0, 0, 1}},
                                           {.keys = {0, 0, 0, 2}},
                                           {.health = {"", 500, 1000}},
                                           {.health = {"", 900, 1000}},
                                           {.bars = {{"Eye", 1, 2}}},
                                           {.bars = {{"Глаз", 1, 2}}},
                                           {.sign = "Hi"},
                                           {.sign = "<i></i>Hi"},
                                           {.sign = "&Hi"},
                                           {.sign = std::string(100'000, 'x')}};
        QList<QImage> seen;
        for (const Status& status : statuses) {
            QVERIFY2(!seen.contains(pictureOf(status)), qPrintable(QString::number(seen.size())));
            seen << pictureOf(status);
        }
    }

    void promptsStackAboveASign() {
        const Status status{.sign = "Mind\nthe gap"};
        const QImage alone = pictureOf(status);
        QImage both(alone.size(), alone.format());
        both.fill(Qt::black);
        QPainter painter(&both);
        const std::vector<Prompt> prompts{{{"X"}, "Grab"}};
        paintPrompts(painter, paintHud(painter, both.rect(), status), prompts);
        painter.end();
        QVERIFY(both != alone);
        for (int y = 0; y < alone.height(); ++y) {
            QVERIFY(alone.pixelColor(640, y) == Qt::black ||
                    alone.pixel(640, y) == both.pixel(640, y));
        }
    }

    void theGamesFontComesFirstAndTheSystemsFillsIn() {
        const auto familyFor = [](const QString& text) {
            QTextLayout layout(text, hud::regular(20));
            layout.beginLayout();
            layout.createLine();
            layout.endLayout();
            const QGlyphRun run = layout.glyphRuns().at(0);
            return run.glyphIndexes().contains(0) ? "none" : run.rawFont().familyName();
        };
        QCOMPARE(familyFor("Deck Палуба"), "Inter");
        QVERIFY(QFontDatabase::applicationFontFamilies(0).contains("Inter"));
        for (const char* text : {"مرحبا", "שלום"}) {
            QVERIFY(familyFor(text) != "Inter" && familyFor(text) != "none");
        }
    }

    void anUnchangedPieceIsNotDrawnAgain() {
        QImage image(100, 100, QImage::Format_RGB32);
        QPainter painter(&image);
        int drawn = 0;
        for (const char* key : {"a", "a", "b", "a"}) {
            hud::paintCached(painter, image.rect(), Qt::AlignCenter, key,
                             [&] { return hud::Piece{{8, 8}, [&](QPainter&) { ++drawn; }}; });
        }
        QCOMPARE(drawn, 2);
    }
};

const Registered<HudTest> registered;

} // namespace
} // namespace gantry::test

#include "hud_test.moc"
