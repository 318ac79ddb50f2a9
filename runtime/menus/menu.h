#pragma once

#include "runtime/place.h"
#include "shared/input/prompts.h"
#include "shared/sim/buttons.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gantry {

enum class Screen : std::uint8_t {
    Title,
    Levels,
    Options,
    Controls,
    Paused,
    OutOfLives,
    Ending,
    Trouble, ///< A level did not load.
};

enum class Action : std::uint8_t {
    NewGame,
    ShowLevels,
    ShowOptions,
    ShowControls,
    ShowTitle,
    PlayLevel,
    Restart,
    SaveReplay,
    EffectsVolume,
    MusicVolume,
    FullScreen,
    Rebind,
    ResetControls,
    Back,
    Quit,
};

struct MenuItem {
    std::string label;
    Action action{};
    std::string number; ///< Before the label.
    std::string detail; ///< After it.
    bool isLocked = false;
    std::optional<int> percent;     ///< Makes it a slider.
    std::optional<bool> isOn;       ///< Makes it a switch.
    std::vector<std::string> cells; ///< One for each of the menu's columns, or none.
    Place place;                    ///< For PlayLevel.
    std::optional<Button> button;   ///< For Rebind.

    bool operator==(const MenuItem&) const = default;
};

/// Of the Controls screen, where the keys come first.
constexpr int padColumn = Bindings::keysPerButton;

struct MenuCursor {
    int row = 0;
    int column = 0;
    int firstShown = 0;     ///< The row at the top.
    bool isWaiting = false; ///< For the key or the button to put in its cell.

    bool operator==(const MenuCursor&) const = default;
};

/// A place that the mouse is at.
struct MenuSpot {
    int row = 0;
    int column = 0;
    std::optional<int> percent; ///< If it is on the row's slider.
};

/// All that a screen shows, and nothing of how.
struct Menu {
    /// With more rows than this it scrolls.
    static constexpr int mostShown = 9;

    Screen screen{};
    std::string heading;
    std::string text;
    std::string version; ///< Of the game, under its title.
    std::optional<int> score;
    int bestScore = 0;
    std::vector<std::string> columns;
    std::vector<MenuItem> items; ///< Never empty.
    MenuCursor cursor;

    int rows() const { return static_cast<int>(items.size()); }
    int rowsShown() const;
    const MenuItem& chosen() const { return items[cursor.row]; }

    /// Scrolls as far as it takes to show the row.
    void moveTo(int row);
    /// Goes round from one end to the other.
    void moveRow(int by);
    void moveColumn(int by);
    /// Takes the cursor along, if it would be left out of sight.
    void scroll(int by);

    bool operator==(const Menu&) const = default;
};

/// How to work the menu as it stands.
std::vector<Prompt> promptsFor(const Menu& menu, Device device);

} // namespace gantry
