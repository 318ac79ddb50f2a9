#pragma once

#include "editor/merge/conflict.h"
#include "shared/document/prefabs.h"

namespace gantry {

/// All that `ours` and `theirs` changed since `base`, by entity, field and cell. The three are of
/// one kind, which may be any. `prefabs` tells which fields are links and what instances inherit.
///
/// The result is always a whole document. Where the two disagree it holds ours, or whatever only
/// one of them deleted, and lists the disagreement: see conflictsOf(), and chosen() in choice.h.
/// It fails only if a layer would need more tilesets than a layer can have.
Result<Document> mergeDocuments(Document base, Document ours, Document theirs, Prefabs& prefabs);

} // namespace gantry
