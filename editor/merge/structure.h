#pragma once

#include "editor/merge/references.h"

// What is sound on each side, and merges without a clash, but would be broken together. Each of
// these keeps ours, and makes that a conflict.

namespace gantry {

/// An instance that one side unpacked, while the other overrode its parts or used one that is gone.
/// Their side in `documents` is given our records of all that is involved.
void settleUnpacking(Versions<Document>& documents, const Registry& registry, Conflicts& conflicts);

/// The same for a file that each side filled with something else: a prefab with another root, or a
/// shared component of another type.
void settleReplacing(Versions<Document>& documents, Conflicts& conflicts);

/// Entities of `merged` that have ended up inside each other.
void breakLoops(const Versions<Document>& documents, Document& merged, Conflicts& conflicts);

} // namespace gantry
