#pragma once

#include "shared/core/files.h"

// A shipped game's desktop file, as freedesktop.org's Desktop Entry Specification has it.

namespace gantry {

/// It lies beside the program.
Path launcherOf(const std::string& executable);

/// It names no folder, so the game can be moved, and a link to the file works as the file does.
std::string launcherText(std::string_view gameName, const std::string& executable);

} // namespace gantry
