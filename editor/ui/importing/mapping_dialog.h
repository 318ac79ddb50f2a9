#pragma once

#include "editor/import/map/mapping.h"
#include "editor/ui/state/editor.h"

class QWidget;

namespace gantry {

/// Where a map's new levels go among the game's. `Alone` takes a blank level's place, and is
/// offered only where it is proposed.
enum class LevelPlace : std::uint8_t { Last, First, Alone, Outside };

struct MapChoices {
    MapMapping mapping;
    LevelPlace place = LevelPlace::Last;
};

/// Shows `map` with what `proposed` makes of it, and lets that be changed. `earlierLevels` counts
/// those that are to be brought up to date. Nothing if the designer cancels.
std::optional<MapChoices> askForMapping(Editor& editor, QWidget* window, const SourceMap& map,
                                        MapChoices proposed, std::size_t earlierLevels);

} // namespace gantry
