#pragma once

#include "editor/merge/conflict.h"
#include "shared/document/prefabs.h"

namespace gantry {

/// Gives `merged` its entities, field by field. What one side deleted goes, so contested deletions
/// must have been taken back first.
void mergeEntities(const Versions<Document>& documents, Prefabs& prefabs, Document& merged,
                   Conflicts& conflicts);

} // namespace gantry
