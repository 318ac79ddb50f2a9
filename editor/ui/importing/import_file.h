#pragma once

#include "editor/import/importers.h"
#include "editor/ui/state/editor.h"

class QWidget;

namespace gantry {

/// Asks how `file` is to come in, writes it into the open project, and brings the editor's
/// documents up to date. Nothing that is unsaved is lost. If the designer backs out at any step,
/// the problem's rule is `cancelledRule`. `options` are the request's.
Result<Import> importFile(Editor& editor, QWidget* window, const Importer& importer,
                          const Path& file, const Record& options);

} // namespace gantry
