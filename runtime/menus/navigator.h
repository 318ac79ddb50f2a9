#pragma once

#include "runtime/shell.h"
#include "shared/input/prompts.h"

namespace gantry {

enum class MenuCommand : std::uint8_t { Left, Right, Up, Down, Confirm, Back };

/// What a menu wants heard.
enum class MenuSound : std::uint8_t { Move, Select };

/// Works the Shell's open menu, in the same way for keys, gamepads and the mouse. While none is
/// open, only setFullScreen() does anything.
class Navigator {
public:
    /// `shell` must outlive it.
    explicit Navigator(Shell& shell) : shell_(shell) {}

    void command(MenuCommand command);
    void point(MenuSpot spot);
    void click(MenuSpot spot);
    void scroll(int rows);
    void setFullScreen(bool on);

    /// Whether the next press is for offer(), rather than a command.
    bool isWaiting() const { return shell_.menu() && shell_.menu()->cursor.isWaiting; }
    /// Empty is a key that no game may use. A press on the wrong device ends the wait.
    void offer(std::optional<KeyPlace> key);
    void offer(PadButton button);

    const KeyLabels& labels() const { return labels_; }
    void setLabels(KeyLabels labels);
    std::optional<MenuSound> takeSound() { return std::exchange(sound_, {}); }

private:
    Menu& menu() { return *shell_.menu(); }
    void choose();
    void adjust(int way);
    void setVolume(int percent);
    void change(const PlayerPreferences& preferences);
    void refresh();
    void rebind(const Bindings& bindings, std::optional<Button> formerOwner);

    Shell& shell_;
    KeyLabels labels_;
    std::optional<MenuSound> sound_;
};

} // namespace gantry
