#include "editor/ui/actions/table.h"

namespace gantry {
namespace {

QString unlessPlaying(Editor& editor) {
    return editor.play().isActive() ? "" : "Nothing is playing.";
}

QString inPrefab(Editor& editor) {
    return editor.current().isPrefab() ? "A prefab is played in a level that has it." : "";
}

void playOrResume(Editor& editor) {
    PlayControl& play = editor.play();
    if (play.isPaused() && !play.session()->hasEnded()) {
        play.setPaused(false);
    } else {
        play.start();
    }
}

} // namespace

void addPlayRows(Table& table) {
    table.menu = "Play";
    table
        .add("play", "Play", "Plays the level from the start, or goes on after a pause.",
             playOrResume)
        .icon("play")
        .onToolBar(ToolBarGroup::Play)
        .keys("F5")
        .unless(inPrefab)
        .checked([](Editor& editor) { return editor.play().isRunning(); });
    table
        .add("pause", "Pause", "Holds the game still, or lets it go on.",
             [](Editor& editor) { editor.play().setPaused(!editor.play().isPaused()); })
        .icon("pause")
        .onToolBar(ToolBarGroup::Play)
        .keys("F6")
        .unless(unlessPlaying)
        .checked([](Editor& editor) { return editor.play().isPaused(); });
    table
        .add("step", "Step", "Plays one tick with the keys that are held.",
             [](Editor& editor) { editor.play().step(); })
        .icon("step")
        .onToolBar(ToolBarGroup::Play)
        .keys("F7")
        .unless(inPrefab);
    table
        .add("stop", "Stop", "Goes back to editing. The level is as it was.",
             [](Editor& editor) { editor.play().stop(); })
        .icon("stop")
        .onToolBar(ToolBarGroup::Play)
        .keys("F8")
        .unless(unlessPlaying);
    table
        .add("sound", "Sound", "Plays the level's sounds and music, or keeps it silent.",
             [](Editor& editor) { editor.play().setSoundOn(!editor.play().isSoundOn()); })
        .checked([](Editor& editor) { return editor.play().isSoundOn(); })
        .startsGroup();
}

} // namespace gantry
