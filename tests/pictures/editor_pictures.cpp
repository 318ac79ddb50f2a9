// Works the real editor, and saves what its window shows. retake.sh makes the manual's pictures of
// it.

#include "editor/ui/replays/proofs.h"
#include "editor/ui/state/live_edits.h"
#include "editor/ui/timeline/track.h"
#include "shared/asset/image_file.h"
#include "shared/time/timeline.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/scratch.h"

#include <QApplication>
#include <QPainter>
#include <QScreen>
#include <QTest>

#include <fmt/format.h>

namespace gantry::test {
namespace {

/// From the screen, since QWidget::grab() loses what is painted over the scene.
QImage photographOf(QWidget& window) {
    QTest::qWait(30);
    window.repaint();
    QTest::qWait(30);
    return window.screen()->grabWindow(window.winId()).toImage();
}

void photographEditor(const Path& folder) {
    Designer designer;
    designer.window.resize(1440, 900);
    must(designer.editor.current().open(GANTRY_SOURCE_DIR
                                        "/levels/platformer/levels/loading-bay.level.json"));
    QTest::qWait(500);
    designer.editor.changeView([](View& view) { view = view.framing({{5, -3}, {26, 10}}); });
    designer.clickAt(11.5, 0.5);
    waitUntil([&] { return !proofsOf(designer.editor).isChecking(); });
    // The Library draws its thumbnails one by one.
    QTest::qWait(6000);
    must(writePng(folder / "editor.png", photographOf(designer.window)));
}

/// The frames of an animation, each with the mouse's pointer drawn in if that is in use.
class Film : public Designer {
public:
    explicit Film(Path folder) : folder_(std::move(folder)) {}

    void shoot(int frames = 1) {
        QImage frame = photographOf(window);
        if (pointer_) {
            QPainter painter(&frame);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.translate(*pointer_);
            painter.setBrush(Qt::white);
            painter.drawPolygon(
                QPolygon({{0, 0}, {0, 19}, {5, 15}, {8, 22}, {11, 21}, {8, 14}, {14, 14}}));
        }
        for (int copy = 0; copy < frames; ++copy) {
            must(writePng(folder_ / fmt::format("rewind-{:03}.png", count_++), frame));
        }
    }

    /// Three ticks a frame, which is the true speed at 20 frames a second.
    void shootPlay(int ticks) {
        for (int tick = 0; tick < ticks; tick += 3) {
            playTicks(3);
            shoot();
        }
    }

    void shootDrag(QWidget& widget, QPoint from, QPoint to, int frames) {
        pointer_ = widget.mapTo(&window, from);
        shoot(6);
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, *pointer_, 600);
        for (int frame = 1; frame <= frames; ++frame) {
            pointer_ = widget.mapTo(&window, from + (to - from) * frame / frames);
            QTest::mouseMove(window.windowHandle(), *pointer_);
            shoot();
        }
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, *pointer_);
        waitUntil([this] { return !editor.liveEdits().isBusy(); });
        shoot(10);
        pointer_.reset();
    }

private:
    Path folder_;
    int count_ = 0;
    std::optional<QPoint> pointer_;
};

void filmRewinding(const Path& folder) {
    constexpr int fallen = 105;
    constexpr int inTheAir = 57;
    Film film(folder);
    film.window.resize(1280, 760);
    must(film.editor.current().open(GANTRY_SOURCE_DIR "/tests/pictures/the-gap.level.json"));
    PlayControl& play = film.editor.play();
    play.setSoundOn(false);
    play.watch(
        must(Inputs::parse("20, 20 right, 22 right jump, 18 right, 22 right jump, 22 right")), {},
        0);
    QTest::qWait(500);
    film.shootPlay(fallen);

    auto& track = film.find<Track>("track");
    film.shootDrag(track, {qRound(track.xOf(fallen)), 8}, {qRound(track.xOf(inTheAir)), 8}, 16);
    film.shootDrag(film.scene(), film.pixel(13.5, 6.25), film.pixel(13.5, 0.25), 24);
    film.shootPlay(75);
    if (play.session()->progress().outcome != Outcome::Won) {
        throw std::runtime_error("The run no longer wins once the platform is moved.");
    }
    film.shoot(30);
}

} // namespace
} // namespace gantry::test

int main(int argc, char** argv) {
    if (argc != 2) {
        fmt::print(stderr, "Usage: gantry-pictures FOLDER\n");
        return 2;
    }
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    const QApplication application(argc, argv);
    gantry::test::photographEditor(argv[1]);
    gantry::test::filmRewinding(argv[1]);
}
