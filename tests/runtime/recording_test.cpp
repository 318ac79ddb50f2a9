#include "tests/runtime/seat.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

Replay replayIn(const Path& file) {
    return must(readReplay(must(SourceText::read(file))));
}

class RecordingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePauseMenuSavesTheRunAndSaysWhere() {
        const Scratch scratch;
        const Path game = writeProject(scratch, "game", "Game", {easyLevel(), easyLevel()});
        Seat seat(game);
        seat.choose("New game");
        seat.win();
        seat.tap("Space");
        seat.wait(10);
        seat.tap("Esc");
        seat.choose("Save replay");
        const std::string notice = seat.shell.notice();
        const Path file = notice.substr(notice.find('\n') + 1);
        QVERIFY2(isInside(file, scratch / "saves/replays"), notice.c_str());
        const Replay replay = replayIn(file);
        COMPARE_TEXT(replay.level, "2.level.json");
        COMPARE_TEXT(replay.inputs.toText(), seat.inputs());
        QCOMPARE(replay.hashes.back().hash, seat.shell.game().session().world().hash());
        QCOMPARE(cli({"run", game, "--replay", file}).status, 0);

        seat.choose("Save replay");
        QVERIFY(seat.shell.notice() != notice);
    }

    void recordingKeepsEachRunAndNothingOfTheTitleScreen() {
        const Scratch scratch;
        Seat seat(writeProject(scratch, "game", "Game", {easyLevel(), easyLevel()}));
        seat.shell.recordTo(scratch / "bug.replay.json");
        seat.choose("New game");
        seat.wait(7);
        seat.tap("Esc");
        seat.choose("Restart level");
        seat.win();
        seat.wait(3);
        seat.tap("Esc");
        seat.choose("Title screen");
        seat.shell.finishRun();
        COMPARE_TEXT(replayIn(scratch / "bug.replay.json").inputs.toText(), "7");
        QVERIFY(replayIn(scratch / "bug-2.replay.json").outcome == Outcome::Won);
        COMPARE_TEXT(replayIn(scratch / "bug-3.replay.json").level, "2.level.json");
        QVERIFY(!exists(scratch / "bug-4.replay.json"));
    }

    void theWindowRecordsWhatTheHeadlessPlayerDoes() {
        const Scratch scratch;
        const Path level = scratch.write("a.level.json", easyLevel());
        const Words run{level, "--inputs", "5 right", "--ticks", "8", "--record"};
        const auto record = [&](const Words& more) {
            Words words = run;
            words.insert(words.end(), more.begin(), more.end());
            return player(words);
        };
        QCOMPARE(record({scratch / "window.json"}).status, 0);
        QCOMPARE(record({scratch / "headless.json", "--headless"}).status, 0);
        COMPARE_TEXT(replayIn(scratch / "window.json").inputs.toText(), "5 right, 3");
        QVERIFY(replayIn(scratch / "window.json") == replayIn(scratch / "headless.json"));
        QCOMPARE(record({level / "under-a-file.json"}).status, 2);
    }
};

const Registered<RecordingTest> registered;

} // namespace
} // namespace gantry::test

#include "recording_test.moc"
