#pragma once

#include "editor/ui/state/editor.h"
#include "shared/play/project_replays.h"

class QWidget;

// What can be done with replays, with the dialogs that it takes.

namespace gantry {

/// Why the run cannot be kept, or empty if it can.
QString obstacleToKeeping(Editor& editor);
/// Simulates the latest run's inputs afresh on the level as it now is, and saves that. Asks first
/// if it then ends otherwise.
void keepRun(Editor& editor, QWidget* window);

/// Opens its level and plays it there.
void watchReplay(Editor& editor, QWidget* window, const ProjectReplay& replay);
/// Opens its level, paused at the tick at which the run first goes differently.
void showDeparture(Editor& editor, QWidget* window, const ProjectReplay& replay);

/// Watches a file that need not be in the project, such as a tester's. False if it cannot be
/// played, which has then been explained.
bool openReplayFile(Editor& editor, QWidget* window, const Path& file);
void chooseAndOpenReplay(Editor& editor, QWidget* window);

/// Renews the hashes of those whose outcomes hold, as one undo step.
void refreshReplays(Editor& editor, QWidget* window, std::vector<ProjectReplay> replays);

} // namespace gantry
