#pragma once

#include "editor/merge/references.h"

namespace gantry {

/// Finds each family of entities that one side deleted while the other changed it, added to it or
/// linked to it. That is a conflict, and until it is settled the family stays: this takes the
/// deletion back in `documents`, with the links that it cut. `disputed` count as changed.
void takeBackContestedDeletions(Versions<Document>& documents, const Registry& registry,
                                const EntityIds& disputed, Conflicts& conflicts);

/// The records of the base that either side lacks.
EntityIds deletedIn(const Versions<Document>& documents);

} // namespace gantry
