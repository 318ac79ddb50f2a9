#include "editor/ui/actions/table.h"
#include "editor/ui/files/disk_questions.h"
#include "editor/ui/state/aim.h"
#include "editor/ui/state/live_edits.h"
#include "editor/ui/timeline/speeds.h"
#include "shared/components/player_controller.h"
#include "shared/time/timeline.h"

namespace gantry {
namespace {

QString unlessPlaying(Editor& editor) {
    return editor.play().isActive() ? "" : "Nothing is playing.";
}

QString inPrefab(Editor& editor) {
    return editor.current().isPrefab() ? "A prefab is played in a level that has it." : "";
}

QString withoutPlayer(Editor& editor) {
    return editor.level().stage().world().first<PlayerController>() ? inPrefab(editor)
                                                                    : "The level has no player.";
}

void playOrResume(Editor& editor, QWidget* window) {
    PlayControl& play = editor.play();
    if (play.isPaused() && !play.session()->hasEnded()) {
        play.setPaused(false);
    } else if (confirmPlaying(editor, window)) {
        play.start();
    }
}

void playFromHere(Editor& editor, QWidget* window) {
    const glm::vec2 place = aimedPlace(editor);
    if (confirmPlaying(editor, window)) {
        editor.play().startAt({Fixed::fromDouble(place.x), Fixed::fromDouble(place.y)});
    }
}

auto goBack(int ticks) {
    return
        [ticks](Editor& editor) { editor.play().seek(editor.play().timeline()->tick() - ticks); };
}

void goToPreviousMark(Editor& editor) {
    const Timeline& run = *editor.play().timeline();
    const auto after = std::ranges::lower_bound(run.marks(), run.tick(), {}, &Mark::tick);
    editor.play().seek(after == run.marks().begin() ? 0 : after[-1].tick);
}

void goToNextMark(Editor& editor) {
    const Timeline& run = *editor.play().timeline();
    const auto next = std::ranges::upper_bound(run.marks(), run.tick(), {}, &Mark::tick);
    editor.play().seek(next == run.marks().end() ? std::max(run.length(), run.tick()) : next->tick);
}

void addRunRows(Table& table) {
    table
        .add("play", "Play", "Plays the level from the start, or goes on after a pause.",
             playOrResume)
        .icon("play")
        .onToolBar(ToolBarGroup::Play)
        .keys("F5")
        .unless(inPrefab)
        .checked([](Editor& editor) { return editor.play().isRunning(); });
    table
        .add("play-from-here", "Play from here",
             "Plays with the player at the cursor, or in the middle of the view.", playFromHere)
        .icon("play-from-here")
        .keys("Shift+F5")
        .unless(withoutPlayer);
    table
        .add("pause", "Pause", "Holds the game still, or lets it go on.",
             [](Editor& editor) { editor.play().setPaused(!editor.play().isPaused()); })
        .icon("pause")
        .onToolBar(ToolBarGroup::Play)
        .keys("F6")
        .unless(unlessPlaying)
        .checked([](Editor& editor) { return editor.play().isPaused(); });
    table
        .add("step", "Step",
             "Plays one tick: with the keys that are held, or with none, as it was recorded.",
             [](Editor& editor) { editor.play().step(); })
        .icon("step")
        .onToolBar(ToolBarGroup::Play)
        .keys("F7")
        .unless(inPrefab);
    table
        .add("stop", "Stop", "Goes back to editing. Edits stay, and nothing that play moved does.",
             [](Editor& editor) { editor.play().stop(); })
        .icon("stop")
        .onToolBar(ToolBarGroup::Play)
        .keys("F8")
        .unless(unlessPlaying);
}

void addTimeRows(Table& table) {
    table.add("step-back", "Step back", "Pauses one tick earlier.", goBack(1))
        .icon("step-back")
        .keys("Shift+F7")
        .unless(unlessPlaying)
        .startsGroup();
    table.add("rewind", "Rewind a second", "Pauses one second earlier.", goBack(ticksPerSecond))
        .keys("Shift+F6")
        .unless(unlessPlaying);
    table
        .add("previous-mark", "Previous mark",
             "Goes back to the last death, pickup or checkpoint, or to the start.",
             goToPreviousMark)
        .icon("previous-mark")
        .unless(unlessPlaying);
    table
        .add("next-mark", "Next mark",
             "Goes on to the next death, pickup or checkpoint, or to the end.", goToNextMark)
        .icon("next-mark")
        .unless(unlessPlaying);
    table
        .add("take-over", "Take over", "Drops the rest of the recording, and plays on from here.",
             [](Editor& editor) { editor.play().takeOver(); })
        .icon("take-over")
        .unless(unlessPlaying);
    table.menu = "Play/Speed";
    for (const Speed& speed : speeds) {
        table
            .add(QString("speed-%1").arg(speed.share * 100), speed.label,
                 "Sets how fast the game runs. It plays the same at any speed.",
                 [speed](Editor& editor) { editor.play().setSpeed(speed.share); })
            .checked([speed](Editor& editor) { return editor.play().speed() == speed.share; });
    }
    table.menu = "Play";
}

} // namespace

void addPlayRows(Table& table) {
    table.menu = "Play";
    addRunRows(table);
    addTimeRows(table);
    table
        .add("reach", "Show reach",
             "Draws the player's jumps and throws from the surface under the cursor.",
             [](Editor& editor) {
                 editor.changeSettings(
                     [](SceneSettings& settings) { settings.showReach = !settings.showReach; });
             })
        .icon("reach")
        .keys("J")
        .checked([](Editor& editor) { return editor.settings().showReach; })
        .startsGroup();
    table
        .add("edits-from-start", "Replay edits from the start",
             "After an edit while paused, plays the whole run again, and not only its last five "
             "seconds.",
             [](Editor& editor) {
                 editor.liveEdits().setGoesFromStart(!editor.liveEdits().goesFromStart());
             })
        .checked([](Editor& editor) { return editor.liveEdits().goesFromStart(); });
    table
        .add("sound", "Sound", "Plays the level's sounds and music, or keeps it silent.",
             [](Editor& editor) { editor.play().setSoundOn(!editor.play().isSoundOn()); })
        .checked([](Editor& editor) { return editor.play().isSoundOn(); });
}

} // namespace gantry
