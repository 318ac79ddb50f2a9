#pragma once

#include "tests/support/example_level.h"
#include "tests/support/scratch.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>

// Runs Gantry's real programs, as a user does.

namespace gantry::test {

using Words = std::vector<std::string>;
/// Changes to the environment. An empty value removes the variable.
using Variables = std::map<QString, QString>;

struct Finished {
    int status = 0;
    QString out;
    QString err;

    /// Ends the test unless the whole output is one JSON object.
    QJsonObject json() const;
    /// Of one of the JSON's `entities`.
    QJsonArray position(const QString& id) const;
};

/// A running program, which is killed if the test ends first.
class Program {
public:
    Program(const Path& program, const Words& arguments, const Variables& variables = {});
    void terminate() { process_.terminate(); }
    bool hasEnded() const { return process_.state() == QProcess::NotRunning; }
    /// Ends the test if the program crashes or hangs.
    Finished finish();

private:
    QProcess process_;
};

/// What a program prints. Its failure ends the test.
QString outputOf(const Path& program, const Words& arguments);

Variables noDisplay();

struct Caps {
    int mebibytes = 128;
    int seconds = 10;            ///< Of the processor, so that a busy machine makes no difference.
    bool countsAllSpace = false; ///< Libraries and what is only reserved, as well as data.
};

/// `gantry`, with no display.
Finished cli(const Words& arguments);
/// The same, but it is killed if it passes a cap. That ends the test.
Finished capped(const Words& arguments, Caps caps = {});
Finished player(const Words& arguments, const Variables& variables = {});

/// What xdotool prints.
std::string xdotool(const Words& actions);
/// Waits for the window with this title, gives it the keyboard, and returns its id.
std::string focusWindow(const std::string& title);

/// Inputs that carry its player over the crate and the spikes to the goal.
constexpr const char* winningInputs = "30, 22 right jump, 12 right, 20 right jump, 90 right";

/// A level with these rows of terrain and entities, in which single quotes stand for double ones.
std::string levelText(std::string_view rows, std::string_view entities);
/// A player at x = 1.5 on `floor`, one row of terrain, and a goal at x = `goal`.
std::string corridor(std::string_view floor, double goal);
/// Writes a project with these levels, as `1.level.json` and so on, and returns its folder.
Path writeProject(const Scratch& scratch, const Path& folder, const std::string& name,
                  const std::vector<std::string>& levels);

} // namespace gantry::test
