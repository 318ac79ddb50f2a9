#pragma once

#include "editor/model/transaction.h"

namespace gantry {

/// Calls `visit` with each link that the record sets, its overrides included. It may rewrite them.
void visitLinks(const Registry& registry, EntityRecord& record, const ReferenceVisitor& visit);

/// The same throughout the level. It touches only the records in which a link changes.
void visitLinks(Transaction& edit, const ReferenceVisitor& visit);

/// Whether one of the entity's components has a field that is a link, or a list of them.
bool canLinkFrom(const OpenLevel& level, const EntityId& source);

/// Links `source` to `target`, or takes that link away if it is there. Of several such fields it
/// uses the first that is needed and still empty, or else the last.
void toggleLink(Transaction& edit, const EntityId& source, const EntityId& target);

} // namespace gantry
