#pragma once

#include "editor/ui/scene/hover.h"

// What the scene view shows is chosen here and nowhere else.

class QPainter;

namespace gantry {

struct Picture {
    DrawList list;
    View view; ///< In the widget's own pixels, which may each be several of the screen's.
    std::function<void(QPainter&)> paintOverlays;
    std::vector<std::shared_ptr<const void>> borrowed; ///< Kept alive for `list`.
};

/// The game while it is played, and otherwise the level. It is good until either changes.
/// `seconds` runs animated tiles while the level is edited.
Picture pictureOf(Editor& editor, const Hover& hover, double seconds);

} // namespace gantry
