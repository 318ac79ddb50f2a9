#pragma once

#include "editor/ui/state/editor.h"

class QPainter;

namespace gantry {

/// What the pointer is doing in the scene view, as far as it shows.
struct Hover {
    std::optional<GridPoint> cell;
    EntityId entity;
    std::optional<glm::dvec3> ghost; ///< Where the chosen prefab would go.
    std::optional<Area> band;
    std::optional<Arrow> arrow;

    bool operator==(const Hover& other) const {
        return cell == other.cell && entity == other.entity && ghost == other.ghost && !band &&
               !other.band && !arrow && !other.arrow;
    }
};

/// The grid, icons for invisible things, camera frames, selection outlines and hints.
void paintEditingOverlays(QPainter& painter, Editor& editor, const Hover& hover);

/// The game's own display, and a border that says whether it is running.
void paintPlayOverlays(QPainter& painter, const QRect& area, const PlayControl& play);

} // namespace gantry
