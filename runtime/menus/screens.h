#pragma once

#include "runtime/menus/menu.h"
#include "runtime/place.h"
#include "runtime/saves/profile.h"
#include "shared/input/prompts.h"

// What each screen offers.

namespace gantry {

/// The listed levels, then those that only a Goal leads to and that have been reached.
std::vector<Place> levelsToChoose(const Project& project, const Journey& journey);

/// Where Continue leads, unless that level has left the game.
std::optional<Place> placeToContinue(const Project& project, const Journey& journey);

Menu titleMenu(const Project& project, const Journey& journey);
Menu levelsMenu(const Project& project, const Journey& journey, std::span<const Place> levels);
Menu optionsMenu(const Preferences& preferences);
/// Its rows are the buttons, and its columns the keys' slots and then the gamepad.
Menu controlsMenu(const Bindings& bindings, const KeyLabels& labels);

// Without `hasTitle` there is no title screen to go back to.
Menu pauseMenu(const std::string& levelName, bool hasTitle);
Menu outOfLivesMenu(int score, bool hasTitle);
Menu endingMenu(const Project& project, int score, int bestScore, bool hasTitle);
Menu troubleMenu(const Problems& problems, bool hasTitle);

} // namespace gantry
