#pragma once

#include "editor/model/transaction.h"
#include "editor/tools/footprint.h"

// Moves what is selected and not locked. A thing's edges are its collider's, or else its look's.

namespace gantry {

enum class Edge : std::uint8_t { Low, Middle, High };

/// Lines up that edge of each with the same edge of them all. `axis` is 0 for x and 1 for y.
void alignSelection(Transaction& edit, const LookSizes& sizes, int axis, Edge edge);

/// Spaces their middles evenly between the outermost two.
void distributeSelection(Transaction& edit, const LookSizes& sizes, int axis);

/// Mirrors them left to right about their middle. Each turns round if it has a Facing, and is
/// otherwise mirrored by its scale.
void flipSelection(Transaction& edit, const LookSizes& sizes);

/// Lets each fall onto what is below it, lowest first. Over nothing it stays.
void dropSelection(Transaction& edit, const LookSizes& sizes);

} // namespace gantry
