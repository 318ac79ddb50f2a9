#pragma once

#include "editor/ship/cargo.h"

#include <functional>

namespace gantry {

/// Fails if something that writeArchive() did not make is at `archive`.
Result<void> checkArchiveIsOurs(const Path& archive);

/// Zips the files of `cargo`, as they lie in `folder`, under one top folder of the same name.
/// `progress` is given 0 to 1, and stops the work by returning false.
Result<void> writeArchive(const Path& archive, const Path& folder, const Cargo& cargo,
                          const std::function<bool(double)>& progress);

} // namespace gantry
