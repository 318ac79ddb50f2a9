#pragma once

#include "shared/sim/world.h"

#include <string>
#include <vector>

namespace gantry {

class Session;

struct Gauge {
    std::string label;
    int left = 0;
    int full = 0;

    bool operator==(const Gauge&) const = default;
};

/// What a player is told about a game in progress.
struct Status {
    Outcome outcome = Outcome::Playing;
    Carried carried;
    decltype(Progress::keys) keys{};
    Gauge health;            ///< Of the first player. `full` is zero if it has no Health.
    std::vector<Gauge> bars; ///< Of whatever is awake and has a labelled Health.
    std::string sign;        ///< The message that a player stands at, or empty.

    bool operator==(const Status&) const = default;
};

Status statusOf(const World& world);
/// The same, where a script's message takes the place of a sign's.
Status statusOf(const Session& session);

/// The level that the winning Goal names, or empty for the next in order.
std::string nextLevelOf(const World& world);

} // namespace gantry
