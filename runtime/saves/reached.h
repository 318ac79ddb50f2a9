#pragma once

#include "runtime/place.h"
#include "runtime/saves/journey.h"

// What a Journey opens up in a project.

namespace gantry {

/// What a Journey knows the place by: the level's path, with `#2` after it for the second time
/// that it is listed. Unlike the number, that outlasts adding and reordering levels.
std::string keyOf(const Project& project, const Place& place);

/// The first level always is, and any other once it has been reached.
bool isUnlocked(const Project& project, const Journey& journey, const Place& place);

/// What was last brought into the place, or else what a new game starts with.
Carried broughtInto(const Project& project, const Journey& journey, const Place& place);

/// The listed levels, then those that only a Goal leads to and that have been reached.
std::vector<Place> levelsToChoose(const Project& project, const Journey& journey);

/// Where Continue leads. For a level that has left the game, that is the one that led to it.
std::optional<Place> placeToContinue(const Project& project, const Journey& journey);

} // namespace gantry
