#pragma once

#include "shared/core/problem.h"

#include <QImage>

#include <string_view>

namespace gantry {

/// A TGA image in grey or in true colour, packed or not. Qt's reader refuses most of those that
/// come with models. `name` is what a problem calls the image.
Result<QImage> decodeTarga(std::string_view bytes, std::string_view name);

} // namespace gantry
