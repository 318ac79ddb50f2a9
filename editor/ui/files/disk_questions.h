#pragma once

#include "editor/ui/state/editor.h"

class QWidget;

// What the designer is asked when a file is not as the editor left it, and what each answer does.
// Those that give a bool give false if they were cancelled or failed, which they have explained.

namespace gantry {

/// The title, between quotation marks.
QString quoted(const OpenFile& file);

/// Gives up the unsaved changes, as a step that can be undone.
bool takeDiskVersion(Editor& editor, QWidget* window, OpenFile& file);

/// Joins the unsaved changes to those on disk. It takes two steps, so Undo leads to the disk's
/// version and then to the designer's. False too if they clash, which the Conflicts panel shows.
bool mergeWithDisk(Editor& editor, QWidget* window, OpenFile& file);

/// Takes in the changes on disk, and asks about each file that is edited here too.
bool confirmPlaying(Editor& editor, QWidget* window);

/// Asks before saving over anything in a document's own file that the editor does not hold. Gives
/// the hashOfFile() of what may be replaced, or nothing if the designer declines.
std::optional<std::uint64_t> confirmOverwriting(Editor& editor, QWidget* window, OpenFile& file);

/// For a file that is about to be written afresh, and is not an open document.
bool confirmDroppingComments(QWidget* window, const Path& file);

} // namespace gantry
