#pragma once

#include "shared/play/session.h"
#include "shared/script/scripts.h"
#include "tests/support/test_level.h"

#include <QString>

namespace gantry::test {

/// A script named "Test" with these members, whose first line is the file's second.
std::string scriptWith(const std::string& members);
/// The same with only an update, whose body starts on line 3.
std::string updating(const std::string& body);

/// The files are named `1.lua`, `2.lua` and so on.
RegistryPtr registryOf(const std::vector<std::string>& scripts);

/// A floor from x = 0 to 12 with its top at y = 1, the player "P" at x = 1.5, a wall at x = 11, and
/// the entity "it" at (5, 3), which has `components`.
TestLevel room(const std::string& components = R"({"Test": {}})");

/// Throws if a script or the level has a problem.
std::shared_ptr<const Level> compiled(TestLevel level, const std::vector<std::string>& scripts);

/// A level in play, with all that its scripts have printed.
class ScriptedGame {
public:
    explicit ScriptedGame(const std::string& script, const TestLevel& level = room())
        : session(compiled(level, {script})) {}
    explicit ScriptedGame(const std::shared_ptr<const Level>& level) : session(level) {}

    ScriptedGame& hold(std::string_view inputs);

    Entity entity(const EntityId& id = "it") const { return session.level().find(id)->entity; }
    Point position(const EntityId& id = "it") const;
    /// Of the entity "it".
    Value field(std::string_view name, std::string_view component = "Test") const;
    /// The messages, one on each line.
    QString errors() const;

    Session session;
    QString printed; ///< With a space for each tab, and a bar between lines.
};

} // namespace gantry::test
