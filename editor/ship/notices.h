#pragma once

#include "editor/ship/cargo.h"

#include <vector>

namespace gantry {

constexpr std::string_view noticeFolder = "licences";

/// The licence notices of `libraries`, from the packages that installed them, and of the code that
/// is compiled into the player. Warns of the libraries that it finds none for.
Cargo gatherNotices(const std::vector<Path>& libraries, Problems& warnings);

} // namespace gantry
