#pragma once

#include "editor/model/file_edits.h"
#include "editor/ship/ship.h"
#include "editor/ui/state/editor.h"

class QWidget;

namespace gantry {

struct ShipChoices {
    ProjectFile game;      ///< With the name, version, icon and levels that were chosen.
    FileContents newFiles; ///< What the project needs for that, and does not have yet.
    ShipOptions options;
};

/// Nothing if it is cancelled. The options are remembered for the next time.
std::optional<ShipChoices> askHowToShip(Editor& editor, QWidget* window, const Project& project);

} // namespace gantry
