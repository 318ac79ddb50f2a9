#include "editor/ui/state/live_edits.h"
#include "editor/ui/timeline/foresight.h"
#include "editor/ui/timeline/track.h"
#include "shared/components/walker.h"
#include "shared/format/document_file.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

namespace gantry::test {
namespace {

/// A gap that no jump clears, with a platform that hangs too high over it to help.
struct Workshop : Designer {
    Workshop() {
        TestLevel level({"#.P.C..................G.", "########.........########"});
        level.place("ledge", "block", 12.5, 8.5, R"({"Collidable": {"size": [9, 1]}})")
            .place("lift", "lift", 20, 6.25,
                   R"({"PathFollower": {"points": [[0, 8]], "speed": 3.75}})")
            .at("C", 1.5, 1.5);
        must(editor.current().open(folder.write("a.level.json", writeDocument(level.document()))));
        editor.play().setSoundOn(false);
        scene().setFocus();
    }

    const Timeline& timeline() { return *editor.play().timeline(); }
    void play(std::string_view inputs) {
        const Inputs parsed = must(Inputs::parse(inputs));
        editor.play().watch(parsed, {}, parsed.length());
    }
    void scrubTo(int tick) {
        auto& track = find<Track>("track");
        click(track, {qRound(track.xOf(tick)), 8});
        for (int left = std::abs(timeline().tick() - tick); left > 0; --left) {
            press(timeline().tick() < tick ? Qt::Key_Right : Qt::Key_Left);
        }
        QCOMPARE(timeline().tick(), tick);
    }
    bool hasCaughtUp() {
        return QTest::qWaitFor([this] { return !editor.liveEdits().isBusy(); }, 30'000);
    }
    void enter(const EntityId& id, const QString& name, const QString& value) {
        editor.level().select({id});
        QLineEdit& box = field(name);
        box.setFocus();
        box.selectAll();
        type(value);
        QTest::keyClick(&box, Qt::Key_Return);
    }
    double lowestAhead() {
        return std::ranges::min(foresightOf(editor).trails().at(0).points, {}, &Vec2::y)
            .y.toDouble();
    }
    std::uint64_t freshHash() {
        Session fresh(editor.play().compileLevel());
        fresh.playUntil(timeline().tick(), timeline().inputs());
        return fresh.world().hash();
    }

    const Scratch folder;
};

class TimeToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMissedJumpIsRewoundAndThePlatformMovedUnderIt() {
        Workshop designer;
        const std::string before = designer.bytes();
        designer.playTicks(28, {Qt::Key_Right});
        designer.playTicks(10, {Qt::Key_Right, Qt::Key_Space});
        designer.playTicks(100, {Qt::Key_Right});
        QCOMPARE(designer.timeline().marks().at(0).kind, MarkKind::Death);

        designer.scrubTo(35);
        QVERIFY(designer.lowestAhead() < -5);
        designer.editor.changeView([](View& view) { view = view.framing({{0, -2}, {25, 11}}); });
        designer.beginDrag(designer.pixel(15.5, 8.5), designer.pixel(15.5, 0.5));
        QTRY_COMPARE(designer.lowestAhead(), 1.75);
        QTest::mouseRelease(&designer.scene(), Qt::LeftButton, {}, designer.pixel(15.5, 0.5));
        QCOMPARE(designer.timeline().tick(), 35);

        designer.press(Qt::Key_F5);
        QTRY_COMPARE_WITH_TIMEOUT(designer.timeline().session().progress().outcome, Outcome::Won,
                                  60'000);
        designer.press(Qt::Key_Escape);
        QCOMPARE(designer.position("ledge"), QPointF(12.5, 0.5));
        QCOMPARE(designer.position("P"), QPointF(2.5, 1.75));
        designer.press(Qt::Key_Z, Qt::ControlModifier);
        COMPARE_TEXT(designer.bytes(), before);
    }

    void anEditShowsInTheRunningGameAndThePlayerStays() {
        Workshop designer;
        designer.play("10 right, 30");
        const QPointF place = designer.position("P");
        designer.press(Qt::Key_F5);
        designer.enter("P", "Transform.position", "20");
        designer.enter("P", "Walker.runSpeed", "3");
        const auto speed = [&] {
            const World& world = designer.timeline().session().world();
            return world.get<Walker>(world.first<PlayerController>())->runSpeed;
        };
        QTRY_COMPARE(speed(), 3_fx);
        QVERIFY(designer.editor.play().isRunning());
        QCOMPARE(designer.position("P"), place);
        designer.press(Qt::Key_F8);
        QCOMPARE(designer.position("P"), QPointF(20, 1.75));
    }

    void aLongPausedRunCatchesUpWithAnEditFromItsStart() {
        Workshop designer;
        designer.play("20 right, 2000");
        designer.enter("P", "Walker.runSpeed", "3");
        QVERIFY(designer.hasCaughtUp());
        QCOMPARE(designer.timeline().tick(), 2020);
        QCOMPARE(designer.timeline().session().world().hash(), designer.freshHash());

        const QPointF place = designer.position("P");
        designer.run("edits-from-start");
        designer.enter("P", "Walker.runSpeed", "6");
        QVERIFY(designer.hasCaughtUp());
        QCOMPARE(designer.position("P"), place);
    }

    void deletingWhilePlayingThenStoppingAndUndoingLeavesExactlyOne() {
        Workshop designer;
        const std::string before = designer.bytes();
        designer.press(Qt::Key_F5);
        designer.editor.level().select({"C"});
        designer.press(Qt::Key_Delete);
        QTRY_VERIFY(!designer.timeline().session().level().find("C"));
        designer.press(Qt::Key_F8);
        QVERIFY(!designer.editor.level().resolved().find("C"));
        designer.press(Qt::Key_Z, Qt::ControlModifier);
        COMPARE_TEXT(designer.bytes(), before);
    }

    void scrubbingWithNoRunPreviewsALiftThatCanBeGrabbedWhereItIs() {
        Workshop designer;
        const glm::vec2 centre = designer.editor.view().centre;
        designer.press(Qt::Key_9, Qt::AltModifier);
        designer.scrubTo(64);
        QCOMPARE(designer.position("lift"), QPointF(20, 10.25));
        designer.editor.changeView([](View& view) { view = view.framing({{0, -2}, {25, 12}}); });
        designer.drag(designer.pixel(21, 10.25), designer.pixel(23, 10.25));
        QTRY_COMPARE(designer.position("lift"), QPointF(22, 10.25));
        QCOMPARE(foresightOf(designer.editor).trails().at(1).points.front().y, 6.25_fx);
        designer.press(Qt::Key_F8);
        QCOMPARE(designer.position("lift"), QPointF(22, 6.25));
        QVERIFY(designer.editor.view().centre == centre);
        // The designer chose the Timeline, so it stays in front.
        QVERIFY(!designer.find<Track>("track").visibleRegion().isEmpty());
    }

    void aPausedRunWaitsWhileAPrefabIsEditedAndThenFollowsIt() {
        Workshop designer;
        designer.editor.level().select({"P"});
        designer.answerWithPath("Hero");
        designer.press(Qt::Key_M, Qt::ControlModifier);
        designer.play("20 right, 20");
        designer.scrubTo(30);
        const double before = designer.position("P").x();

        designer.press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(!designer.editor.play().timeline());
        designer.enter("P", "Walker.runSpeed", "3");
        designer.press(Qt::Key_Tab, Qt::ControlModifier);
        QVERIFY(designer.editor.play().isPaused());
        QVERIFY(designer.hasCaughtUp());
        QCOMPARE(designer.timeline().tick(), 30);
        QCOMPARE(designer.timeline().length(), 40);
        QVERIFY(designer.position("P").x() < before - 2);
        QCOMPARE(designer.timeline().session().world().hash(), designer.freshHash());
    }

    void aStoppedRunStaysWithItsTab() {
        Workshop designer;
        OpenFile& first = designer.editor.current().shown();
        designer.play("20 right");
        designer.scrubTo(5);
        designer.press(Qt::Key_Escape);
        QVERIFY(!designer.editor.play().isActive());
        designer.editor.current().startNew();
        QVERIFY(!designer.editor.play().timeline());
        designer.editor.current().show(first);
        QVERIFY(!designer.editor.play().isActive());
        COMPARE_TEXT(designer.editor.play().inputs().toText(), "20 right");
    }

    void aDoubleClickThatBeganInAnotherPanelDoesNotScrub() {
        Workshop designer;
        designer.play("100");
        auto& track = designer.find<Track>("track");
        const QPointF place(track.xOf(20), 40);
        QMouseEvent second(QEvent::MouseButtonDblClick, place, track.mapToGlobal(place),
                           Qt::LeftButton, Qt::LeftButton, {});
        second.setTimestamp(60'000);
        QCoreApplication::sendEvent(&track, &second);
        QCOMPARE(designer.timeline().tick(), 100);
    }

    void stepsGoEitherWayAndAKeyTakesOver() {
        Workshop designer;
        designer.play("20 right");
        const QPointF end = designer.position("P");
        designer.press(Qt::Key_F7, Qt::ShiftModifier);
        designer.press(Qt::Key_F7, Qt::ShiftModifier);
        QCOMPARE(designer.position("P").x(), end.x() - 2 * 11.25 / 60);
        designer.playTicks(2);
        QCOMPARE(designer.position("P"), end);
        designer.scrubTo(5);
        designer.playTicks(1, {Qt::Key_Left});
        COMPARE_TEXT(designer.editor.play().inputs().toText(), "5 right, 1 left");
    }

    void lettersPickNoToolWhileTheGameRuns() {
        Workshop designer;
        designer.press(Qt::Key_F5);
        designer.press(Qt::Key_B);
        QCOMPARE(designer.editor.settings().tool, Tool::Select);
        designer.press(Qt::Key_F6);
        designer.press(Qt::Key_B);
        QCOMPARE(designer.editor.settings().tool, Tool::Brush);
    }

    void reachAndPlayFromHereUseTheCursor() {
        Workshop designer;
        designer.editor.changeView([](View& view) { view = view.framing({{0, -2}, {25, 12}}); });
        const std::string before = designer.bytes();
        designer.clickAt(10, 11);
        QTest::mouseMove(designer.window.windowHandle(),
                         designer.scene().mapTo(&designer.window, designer.pixel(12, 11)));
        QVERIFY(!foresightOf(designer.editor).reach());
        designer.press(Qt::Key_J);
        QCOMPARE(foresightOf(designer.editor).reach().value().body.min.y, 9_fx);

        designer.press(Qt::Key_F5, Qt::ShiftModifier);
        designer.editor.play().seek(60);
        QCOMPARE(designer.position("P").y(), 9.75);
        QVERIFY(std::abs(designer.position("P").x() - 12) < 0.1);
        QVERIFY(designer.editor.play().startedElsewhere());
        COMPARE_TEXT(designer.bytes(), before);
    }
};

const Registered<TimeToolsTest> registered;

} // namespace
} // namespace gantry::test

#include "time_tools_test.moc"
