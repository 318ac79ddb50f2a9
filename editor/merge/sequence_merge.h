#pragma once

#include "editor/merge/conflict.h"

namespace gantry {

using Sequence = std::vector<std::string>;

/// A merged list, arranged as each side would have it. The two are equal unless both sides moved
/// items through the same places.
struct MergedSequence {
    Sequence ours;
    Sequence theirs;
};

/// Merges lists that hold no item twice. What either side removed goes, and what either added
/// follows the item that it followed there.
MergedSequence mergeSequences(const Versions<Sequence>& lists);

} // namespace gantry
