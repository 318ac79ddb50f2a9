#pragma once

#include "editor/ui/files/open_commands.h"
#include "editor/ui/recovery/journalling.h"
#include "editor/ui/replays/proofs.h"
#include "shared/format/document_file.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/large_levels.h"
#include "tests/support/scratch.h"

#include <QDeadlineTimer>
#include <QListWidget>
#include <QOpenGLWidget>

namespace gantry::test {

/// A project of one level. Gives the level's file.
inline Path writeProjectOf(const Document& level, const Scratch& folder) {
    folder.write("game/gantry.json", R"({"format": "gantry-project", "version": 1, "name": "Game",
                                         "levels": ["large.level.json"]})");
    folder.write("game/replays/wait.replay.json", R"({"format": "gantry-replay", "version": 1,
                                                      "level": "large.level.json", "inputs": "1"})");
    return folder.write("game/large.level.json", writeDocument(level));
}

/// Does everyday things in the first of levelOfRooms(), with the journal, the checks and a replay
/// following each edit. Each can be done again and again, and ends when its picture has been drawn.
class LargeLevelDesigner : public Designer {
public:
    explicit LargeLevelDesigner(const Scratch& folder) {
        keepJournal(editor, window, folder / "journal");
        QObject::connect(&view_, &QOpenGLWidget::frameSwapped, &window, [this] { ++frames_; });
    }

    void open(const Path& level) {
        if (!openPath(editor, &window, level)) {
            throw std::runtime_error("The level did not open.");
        }
        activate(window);
        draw();
    }

    void draw() {
        view_.update();
        // Not waitUntil(), whose sleeps would count in the benchmark.
        const QDeadlineTimer deadline(patienceMs);
        for (const int before = frames_; frames_ == before;) {
            expect(!deadline.hasExpired());
            QCoreApplication::processEvents();
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void trigger(const char* action) {
        run(action);
        draw();
    }

    void selectCrate() {
        const bool isFirstSelected = editor.level().isSelected(idOfNumber(10));
        clickAt(isFirstSelected ? 16.5F : 10.5F, 1.5F);
        expect(editor.level().isSelected(idOfNumber(isFirstSelected ? 13 : 10)));
        draw();
    }

    /// Up or back down, with a picture on the way.
    void dragCrate() {
        const auto height = [this] { return static_cast<float>(position(idOfNumber(12)).y()); };
        const float from = height();
        const float to = from < 2 ? 3.5F : 1.5F;
        beginDrag(pixel(14.5F, from), pixel(14.5F, to));
        draw();
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {},
                            view_.mapTo(&window, pixel(14.5F, to)));
        expect(height() == to);
        draw();
    }

    /// Of the selected crate.
    void typeInField(const QString& name) {
        makeStep([&] {
            click(name == "name" ? *find<QWidget>(name).findChild<QLineEdit*>() : field(name));
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_A, Qt::ControlModifier);
            type(QString::number(++turns_ % 2 + 2) + "\r");
        });
    }

    void paintStroke() {
        editor.changeSettings([this](SceneSettings& settings) {
            settings.tool = Tool::Brush;
            settings.cell = ++turns_ % 2 == 0 ? Cell::Solid : Cell::OneWay;
        });
        makeStep([this] { drag(pixel(4.5F, 7.5F), pixel(9.5F, 7.5F)); });
    }

    void undo() {
        const std::size_t before = steps();
        press(Qt::Key_Z, Qt::ControlModifier);
        expect(steps() + 1 == before);
        draw();
    }

    /// Long enough for every timer that an edit starts.
    static void pause() {
        QEventLoop loop;
        QTimer::singleShot(300, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
    }

    /// Those that opening starts.
    void waitForChecks() {
        const auto* problems = window.findChild<QListWidget*>("problems");
        const QDeadlineTimer deadline(patienceMs);
        do {
            expect(!deadline.hasExpired());
            pause();
        } while (proofsOf(editor).isChecking() || problems->count() == 0);
        expect(proofsOf(editor).replays().size() == 1);
    }

    static void expect(bool hasWorked) {
        if (!hasWorked) {
            throw std::runtime_error("The editor did not do what was asked.");
        }
    }

private:
    void makeStep(const std::function<void()>& gesture) {
        const std::size_t before = steps();
        gesture();
        expect(steps() == before + 1);
        draw();
    }

    QOpenGLWidget& view_ = find<QOpenGLWidget>("scene");
    int frames_ = 0;
    int turns_ = 0;
};

} // namespace gantry::test
