#pragma once

#include "editor/import/import.h"
#include "editor/ui/state/editor.h"

class QWidget;

namespace gantry {

struct ImportOutcome {
    Path source;
    Result<Import> result;
};

/// Says what came in, what was left behind and what failed. Art that came in whole gets only a line
/// in the status bar.
void reportImports(Editor& editor, QWidget* window, std::span<const ImportOutcome> outcomes);

} // namespace gantry
