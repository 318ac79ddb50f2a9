#pragma once

#include "shared/scene/view.h"

#include <QRgb>

// For tests that compare pixels exactly.

namespace gantry::test {

constexpr QRgb red = 0xffff0000;
constexpr QRgb green = 0xff00ff00;
constexpr QRgb blue = 0xff0000ff;
constexpr QRgb white = 0xffffffff;

/// Twenty pixels for each cell, with no perspective.
constexpr View flatView{.height = 9, .fieldOfView = 0, .size = {320, 180}};

} // namespace gantry::test
