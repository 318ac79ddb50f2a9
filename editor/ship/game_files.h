#pragma once

#include "editor/ship/cargo.h"
#include "shared/project/project.h"

#include <set>

namespace gantry {

/// What a project puts into a shipped game.
struct GameFiles {
    Cargo cargo;
    std::vector<std::string> levels;    ///< As references.
    std::set<std::string> imageFormats; ///< As Qt names them, such as "jpeg".
    Problems problems;                  ///< With an error among them, the rest is incomplete.
};

/// The levels that can be reached, and only the prefabs and assets that the game may use. Models go
/// in baked form.
GameFiles gatherGameFiles(const Project& project);

} // namespace gantry
