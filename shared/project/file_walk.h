#pragma once

#include "shared/core/files.h"

#include <string>
#include <vector>

namespace gantry {

/// Sorted paths from `root`, but for what is hidden or belongs to a shipped game. A level that
/// stands alone may sit in a home folder, so the walk is bounded; a file that it misses can still
/// be named.
std::vector<std::string> filesBelow(const Path& root);

} // namespace gantry
