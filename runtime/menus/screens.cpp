#include "runtime/menus/screens.h"

#include "runtime/saves/reached.h"
#include "shared/core/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

Menu withWaysOut(Menu menu, bool hasTitle) {
    if (hasTitle) {
        menu.items.push_back({"Title screen", Action::ShowTitle});
    }
    menu.items.push_back({"Quit", Action::Quit});
    return menu;
}

} // namespace

Menu titleMenu(const Project& project, const Journey& journey) {
    Menu menu{.screen = Screen::Title,
              .heading = project.file.name,
              .version = project.file.gameVersion,
              .bestScore = journey.bestScore};
    if (const auto place = placeToContinue(project, journey)) {
        menu.items.push_back({.label = "Continue",
                              .action = Action::PlayLevel,
                              .detail = nameOf(project, *place),
                              .place = *place});
    }
    menu.items.push_back({"New game", Action::NewGame});
    menu.items.push_back({"Levels", Action::ShowLevels});
    menu.items.push_back({"Options", Action::ShowOptions});
    return withWaysOut(menu, false);
}

Menu levelsMenu(const Project& project, const Journey& journey) {
    Menu menu{.screen = Screen::Levels, .heading = "Levels"};
    int current = 0;
    for (const Place& place : levelsToChoose(project, journey)) {
        current = keyOf(project, place) == journey.current ? menu.rows() : current;
        const bool isListed = listedPlace(project, place.number) == place;
        menu.items.push_back({.label = nameOf(project, place),
                              .action = Action::PlayLevel,
                              .number = isListed ? std::to_string(place.number) : "★",
                              .isLocked = !isUnlocked(project, journey, place),
                              .place = place});
    }
    menu.items.push_back({"Back", Action::Back});
    menu.moveTo(current);
    return menu;
}

Menu optionsMenu(const PlayerPreferences& preferences) {
    return {
        .screen = Screen::Options,
        .heading = "Options",
        .items = {
            {.label = "Effects",
             .action = Action::EffectsVolume,
             .percent = preferences.effectsVolume},
            {.label = "Music", .action = Action::MusicVolume, .percent = preferences.musicVolume},
            {.label = "Full screen", .action = Action::FullScreen, .isOn = preferences.fullScreen},
            {"Controls", Action::ShowControls},
            {"Back", Action::Back}}};
}

Menu controlsMenu(const Bindings& bindings, const KeyLabels& labels) {
    Menu menu{.screen = Screen::Controls,
              .heading = "Controls",
              .columns = {"Key", "Other key", "Gamepad"}};
    for (std::size_t index = 0; index < buttonNames.size(); ++index) {
        const auto button = static_cast<Button>(index);
        menu.items.push_back({.label = toWords(buttonNames[index]),
                              .action = Action::Rebind,
                              .cells = {labelOf(bindings.key(button, 0), labels),
                                        labelOf(bindings.key(button, 1), labels),
                                        std::string(nameOf(bindings.padButton(button)))},
                              .button = button});
    }
    menu.items.push_back({"Reset to defaults", Action::ResetControls});
    menu.items.push_back({"Back", Action::Back});
    return menu;
}

Menu pauseMenu(const std::string& levelName, bool hasTitle) {
    return withWaysOut({.screen = Screen::Paused,
                        .heading = "Paused",
                        .text = levelName,
                        .items = {{"Resume", Action::Back},
                                  {"Restart level", Action::Restart},
                                  {"Options", Action::ShowOptions},
                                  {"Save replay", Action::SaveReplay}}},
                       hasTitle);
}

Menu outOfLivesMenu(int score, bool hasTitle) {
    return withWaysOut(
        {.screen = Screen::OutOfLives,
         .heading = "Out of lives",
         .score = score,
         .items = {{"Try again", Action::Restart}, {"Save replay", Action::SaveReplay}}},
        hasTitle);
}

Menu endingMenu(const Project& project, int score, int bestScore, bool hasTitle) {
    const std::string& ending = project.file.ending;
    Menu menu{.screen = Screen::Ending,
              .heading = "You win!",
              .text = ending.empty() ? "Thanks for playing." : ending,
              .score = score,
              .bestScore = bestScore};
    if (!hasTitle) {
        menu.items.push_back({"Play again", Action::NewGame});
    }
    return withWaysOut(menu, hasTitle);
}

Menu troubleMenu(const Problems& problems, bool hasTitle) {
    const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
    const Problem& cause = error == problems.end() ? problems.front() : *error;
    return withWaysOut(
        {.screen = Screen::Trouble,
         .heading = "This level cannot be played",
         .text = fmt::format("{}\n{}", Path(cause.file).filename().string(), explain(cause))},
        hasTitle);
}

} // namespace gantry
