#include "runtime/menus/navigator.h"

#include "runtime/menus/screens.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

constexpr int volumeStep = 5;

} // namespace

void Navigator::command(MenuCommand command) {
    if (!shell_.menu()) {
        return;
    }
    if (isWaiting()) {
        menu().cursor.isWaiting = command != MenuCommand::Back;
        return;
    }
    switch (command) {
    case MenuCommand::Left:
    case MenuCommand::Right:
        adjust(command == MenuCommand::Left ? -1 : 1);
        break;
    case MenuCommand::Up:
    case MenuCommand::Down:
        menu().moveRow(command == MenuCommand::Up ? -1 : 1);
        sound_ = MenuSound::Move;
        break;
    case MenuCommand::Confirm:
        choose();
        break;
    case MenuCommand::Back:
        if (shell_.goBack()) {
            refresh();
        } else {
            // The last row is Quit, which one more press confirms.
            menu().moveTo(menu().rows() - 1);
        }
        sound_ = MenuSound::Move;
    }
}

void Navigator::point(MenuSpot spot) {
    if (!shell_.menu() || isWaiting()) {
        return;
    }
    const MenuCursor before = menu().cursor;
    menu().moveTo(spot.row);
    menu().moveColumn(spot.column - before.column);
    if (menu().cursor != before) {
        sound_ = MenuSound::Move;
    }
}

void Navigator::click(MenuSpot spot) {
    if (!shell_.menu() || isWaiting()) {
        command(MenuCommand::Back);
        return;
    }
    point(spot);
    if (spot.percent && menu().chosen().percent) {
        setVolume((*spot.percent + volumeStep / 2) / volumeStep * volumeStep);
    } else {
        choose();
    }
}

void Navigator::scroll(int rows) {
    if (shell_.menu() && !isWaiting()) {
        menu().scroll(rows);
    }
}

void Navigator::setFullScreen(bool on) {
    PlayerPreferences preferences = shell_.profile().preferences();
    preferences.fullScreen = on;
    change(preferences);
}

void Navigator::offer(std::optional<KeyPlace> key) {
    const MenuCursor cursor = menu().cursor;
    if (cursor.column == padColumn) {
        command(MenuCommand::Back);
    } else if (!key) {
        shell_.announce("That key cannot be used. Press another.");
    } else {
        Bindings bindings = shell_.profile().preferences().bindings;
        const auto owner = bindings.buttonOf(*key);
        bindings.bind(*menu().chosen().button, cursor.column, *key);
        rebind(bindings, owner);
    }
}

void Navigator::offer(PadButton button) {
    const MenuCursor cursor = menu().cursor;
    if (cursor.column != padColumn || button == PadButton::Start) {
        command(MenuCommand::Back);
    } else if (isBindable(button)) {
        Bindings bindings = shell_.profile().preferences().bindings;
        const auto owner = bindings.buttonOf(button);
        bindings.bind(*menu().chosen().button, button);
        rebind(bindings, owner);
    }
}

void Navigator::setLabels(KeyLabels labels) {
    labels_ = std::move(labels);
    refresh();
}

void Navigator::choose() {
    const MenuItem item = menu().chosen();
    if (item.isLocked) {
        shell_.announce("That level is locked until you reach it.");
        return;
    }
    sound_ = MenuSound::Select;
    const Project& project = shell_.game().project();
    const Journey& journey = shell_.profile().journey();
    PlayerPreferences preferences = shell_.profile().preferences();
    switch (item.action) {
    case Action::NewGame:
        return shell_.newGame();
    case Action::ShowLevels:
        return shell_.open(levelsMenu(project, journey));
    case Action::ShowOptions:
        return shell_.open(optionsMenu(preferences));
    case Action::ShowControls:
        return shell_.open(controlsMenu(preferences.bindings, labels_));
    case Action::ShowTitle:
        return shell_.showTitle();
    case Action::PlayLevel:
        return shell_.play(item.place);
    case Action::Restart:
        return shell_.restart();
    case Action::SaveReplay:
        return shell_.saveReplay();
    case Action::EffectsVolume:
    case Action::MusicVolume:
        return;
    case Action::FullScreen:
        return setFullScreen(!preferences.fullScreen);
    case Action::Rebind:
        menu().cursor.isWaiting = true;
        // A notice would cover the prompt.
        return shell_.announce({});
    case Action::ResetControls:
        preferences.bindings = {};
        return change(preferences);
    case Action::Back:
        shell_.goBack();
        return refresh();
    case Action::Quit:
        return shell_.quit();
    }
}

void Navigator::adjust(int way) {
    const MenuItem& item = menu().chosen();
    if (item.percent) {
        setVolume(*item.percent + way * volumeStep);
    } else if (item.isOn && *item.isOn != (way > 0)) {
        choose();
    } else {
        point({menu().cursor.row, menu().cursor.column + way});
    }
}

void Navigator::setVolume(int percent) {
    PlayerPreferences preferences = shell_.profile().preferences();
    int& volume = menu().chosen().action == Action::EffectsVolume ? preferences.effectsVolume
                                                                  : preferences.musicVolume;
    percent = std::clamp(percent, 0, PlayerPreferences::fullVolume);
    if (std::exchange(volume, percent) != percent) {
        sound_ = MenuSound::Move;
        change(preferences);
    }
}

void Navigator::change(const PlayerPreferences& preferences) {
    shell_.profile().set(preferences);
    refresh();
}

void Navigator::refresh() {
    const PlayerPreferences& preferences = shell_.profile().preferences();
    if (shell_.menu() && menu().screen == Screen::Options) {
        menu().items = optionsMenu(preferences).items;
    } else if (shell_.menu() && menu().screen == Screen::Controls) {
        menu().items = controlsMenu(preferences.bindings, labels_).items;
    }
}

void Navigator::rebind(const Bindings& bindings, std::optional<Button> formerOwner) {
    MenuCursor& cursor = menu().cursor;
    const auto owner = std::ranges::find(menu().items, formerOwner, &MenuItem::button);
    shell_.announce(!formerOwner || formerOwner == menu().chosen().button
                        ? ""
                        : fmt::format("That was in use for {}, which now has {} instead.",
                                      owner->label, menu().chosen().cells[cursor.column]));
    cursor.isWaiting = false;
    sound_ = MenuSound::Select;
    PlayerPreferences preferences = shell_.profile().preferences();
    preferences.bindings = bindings;
    change(preferences);
}

} // namespace gantry
