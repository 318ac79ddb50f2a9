#pragma once

#include <cstddef>

namespace gantry {

// What an art layer may hold. A file keeps a value outside these ranges, but does not use it.

/// How far an art layer's cells reach from its cell (0, 0), each way.
constexpr int artReach = 1'000'000;

constexpr bool isInArtReach(int x, int y) {
    return x >= -artReach && x < artReach && y >= -artReach && y < artReach;
}

constexpr double minArtCellSize = 1.0 / 1024;
constexpr double maxArtCellSize = 1024;
/// Parallax runs from minus this to this. An offset stays within `worldReach`.
constexpr double maxParallax = 100;

/// The most chunk planes in one file: 64 million tiles where they lie densely, in 256 MiB.
constexpr std::size_t maxArtPlanes = 65'536;

} // namespace gantry
