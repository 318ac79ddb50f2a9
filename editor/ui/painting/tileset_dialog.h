#pragma once

#include "shared/core/files.h"
#include "shared/document/tileset.h"

class QImage;
class QWidget;

namespace gantry {

/// Shows the picture under a grid, and asks for the grid's measures. The result names `file` as its
/// image. Nothing if it was cancelled.
std::optional<Tileset> askHowToCut(QWidget* window, const Path& file, const QImage& image);

} // namespace gantry
