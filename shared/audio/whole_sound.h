#pragma once

#include "shared/core/files.h"

#include <functional>

namespace gantry {

/// Decodes all of a file, which may be anywhere, and gives its length in seconds. Fails if it is
/// damaged, empty or cut short, or as soon as `reach`, which is told how far it is from 0 to 1,
/// does.
Result<double> measureSound(const Path& file, const std::function<Result<void>(double)>& reach);

} // namespace gantry
