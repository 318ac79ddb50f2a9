#pragma once

#include "shared/document/tile_theme.h"

#include <optional>

class QWidget;

namespace gantry {

class Editor;

/// Lets the designer mark the tiles of `theme`. Nothing if they cancel.
std::optional<TileTheme> askForMarks(Editor& editor, QWidget* window, const TileTheme& theme);

} // namespace gantry
