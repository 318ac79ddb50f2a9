#pragma once

#include "editor/merge/conflict.h"
#include "shared/schema/registry.h"

namespace gantry {

constexpr auto mergeConflictRule = "merge-conflict";

/// A conflict as a designer would put it.
struct ConflictWords {
    std::string subject;          ///< "Crate"
    std::string part;             ///< "Gravity ▸ Max fall speed", or empty for all of the subject.
    std::string story;            ///< "You both changed it."
    Versions<std::string> values; ///< "20 cells/s". The base's may be empty.
};

ConflictWords wordsFor(const Conflict& conflict, const Document& document,
                       const Registry& registry);

/// The entities that it is about, or the parts of them. Not all of them need exist.
std::vector<EntityId> entitiesOf(const Conflict& conflict);
/// Empty unless it is about a layer or its cells.
LayerId layerOf(const Conflict& conflict);

/// An error for each conflict of `document`, which names its entity and field as the file does.
Problems conflictProblems(const Document& document, const Registry& registry);

} // namespace gantry
