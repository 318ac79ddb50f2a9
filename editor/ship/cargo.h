#pragma once

#include "shared/core/files.h"

#include <map>
#include <variant>

namespace gantry {

/// One file of a shipped game.
struct CargoFile {
    std::variant<Path, std::string> content; ///< The file to copy, or the bytes to write.
    bool isProgram = false;
};

/// A shipped game's files, by their paths within its folder.
using Cargo = std::map<Path, CargoFile>;

} // namespace gantry
