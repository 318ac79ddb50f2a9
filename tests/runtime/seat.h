#pragma once

#include "runtime/controls.h"
#include "tests/runtime/programs.h"

#include <QEvent>

namespace gantry::test {

/// Walking left falls off the floor, and walking right wins. `next` is the level that its Goal
/// names.
std::string easyLevel(const std::string& name = {}, const std::string& next = {});

/// A person at a whole game, with no window. Its files are saved in `saves`, beside the project.
class Seat {
public:
    explicit Seat(const Path& project);
    Seat(const RunRequest& request, bool hasTitle);

    /// Keys by Qt's names, with spaces between: "Down Down Return".
    void tap(const QString& keys);
    void send(QEvent::Type type, const QString& key, bool isRepeat = false);
    void tap(PadButton button);
    void wait(int ticks);
    /// Walks down the menu to the row, and presses Enter.
    void choose(const std::string& label);
    /// Walks until the level ends.
    void walk(Button direction);
    /// Wins, and waits for what comes next.
    void win();

    /// "Heading: First, [Chosen], Locked*", or "playing" and the level's path.
    std::string screen() const;
    Carried carried() const { return shell.game().session().progress().carried; }
    /// The buttons that the level has been given so far.
    std::string inputs() const { return shell.game().session().inputs().toText(); }

    Shell shell;
    Navigator navigator{shell};
    Controls controls{shell, navigator};

private:
    Seat(Run run, const Path& path, bool hasTitle);
};

} // namespace gantry::test
