#pragma once

#include "shared/core/files.h"

// What GLib, and so most desktops, makes of a desktop file. Both throw if it will not have it.

namespace gantry::test {

std::string nameOnDesktop(const Path& launcher);
/// Does not wait for the program.
void launchFromDesktop(const Path& launcher);

} // namespace gantry::test
