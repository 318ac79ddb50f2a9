#pragma once

#include "runtime/menus/menu.h"
#include "runtime/place.h"
#include "runtime/saves/profile.h"
#include "shared/input/prompts.h"

// What each screen offers.

namespace gantry {

Menu titleMenu(const Project& project, const Journey& journey);
Menu levelsMenu(const Project& project, const Journey& journey);
Menu optionsMenu(const PlayerPreferences& preferences);
/// Its rows are the buttons, and its columns the keys' slots and then the gamepad.
Menu controlsMenu(const Bindings& bindings, const KeyLabels& labels);

// Without `hasTitle` there is no title screen to go back to.
Menu pauseMenu(const std::string& levelName, bool hasTitle);
Menu outOfLivesMenu(int score, bool hasTitle);
Menu endingMenu(const Project& project, int score, int bestScore, bool hasTitle);
Menu troubleMenu(const Problems& problems, bool hasTitle);

} // namespace gantry
