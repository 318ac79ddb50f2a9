#pragma once

#include "runtime/game.h"
#include "runtime/menus/menu.h"
#include "runtime/saves/profile.h"
#include "runtime/saves/recording.h"

namespace gantry {

/// A whole game, from its title screen to its ending: which screen is up, and what leads from one
/// to another. It knows nothing of windows, clocks or devices.
class Shell {
public:
    /// How long the end of a level is shown before the game goes on, in ticks.
    static constexpr int endPause = 2 * ticksPerSecond;

    /// Without a title screen it starts in `first`, and has no way back to one.
    Shell(Run first, Profile profile, bool hasTitle);

    /// Plays one tick, unless a menu is open.
    void step(Buttons buttons);

    // The ways from one screen to another.
    void pause();
    /// Over the menu that is open.
    void open(Menu menu);
    /// False if the menu has nothing behind it to go back to.
    bool goBack();
    void showTitle();
    void newGame();
    /// With what was last brought into that level.
    void play(const Place& place);
    void restart();
    void quit() { hasQuit_ = true; }

    /// Saves the run so far among the game's saved files, and says where.
    void saveReplay();
    /// From now on every run is saved as it ends. See Recorder.
    void recordTo(const Path& file) { recorder_ = Recorder(file); }
    /// For a run that ends because the program does.
    void finishRun();
    /// The latest failure to save one of those.
    const Result<void>& recording() const { return recording_; }

    const Game& game() const { return game_; }
    Profile& profile() { return profile_; }
    const Profile& profile() const { return profile_; }
    /// The one on top, or null in play.
    Menu* menu() { return menus_.empty() ? nullptr : &menus_.back(); }
    const Menu* menu() const { return menus_.empty() ? nullptr : &menus_.back(); }
    /// Whether the lowest of the open menus is this one.
    bool isAt(Screen screen) const { return !menus_.empty() && menus_.front().screen == screen; }
    bool hasQuit() const { return hasQuit_; }
    /// The asset that should be playing, or empty.
    const std::string& music() const;

    /// Shows `text` for a few seconds, or until the screen changes.
    void announce(std::string text);
    const std::string& notice() const { return notice_.text; }

private:
    struct Notice {
        std::string text;
        int ticksLeft = 0;
        bool outlastsScreen = false;
    };

    /// In place of those that are open. With none, the level plays.
    void show(std::vector<Menu> menus);
    void leaveScreen();
    void enter(const Place& place, Carried carried);
    void remember(const Place& place, Carried carried);
    void recordWin();
    void leaveLevel();
    void updateNotice();

    Game game_;
    Profile profile_;
    Recorder recorder_;
    Result<void> recording_;
    bool hasTitle_;
    Place firstPlace_;
    std::vector<Menu> menus_;
    bool hasQuit_ = false;
    Notice notice_;
};

} // namespace gantry
