#pragma once

#include "editor/recovery/journal.h"
#include "editor/ui/state/editor.h"

class QWidget;

namespace gantry {

/// `gantry/recovery` under XDG_STATE_HOME.
Path userJournalFolder();

/// From now on, journals the editor's edits under `folder`. Only main() gives it the user's own, so
/// an Editor that a test makes writes none. A failure is told over `window`.
Journal& keepJournal(Editor& editor, QWidget& window, const Path& folder);

/// Null unless keepJournal() has been called.
Journal* journalOf(Editor& editor);

} // namespace gantry
