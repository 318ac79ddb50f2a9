#pragma once

#include "editor/ui/state/editor.h"

class QWidget;

namespace gantry {

/// A strip that shows while a change on disk needs the designer. It interrupts nothing.
QWidget* makeDiskBar(Editor& editor);

} // namespace gantry
