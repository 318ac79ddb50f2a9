#pragma once

#include "editor/recovery/left_work.h"

class QWidget;

namespace gantry {

/// Says what each journal holds, where and from when, and gives the one to recover. Those that the
/// designer discards are deleted at once. Null for Decide later, or when none is left.
const LeftWork* askWhatToRecover(QWidget* window, std::span<const LeftWork> found);

} // namespace gantry
