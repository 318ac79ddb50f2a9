#pragma once

#include "editor/model/transaction.h"

// Hiding and locking entities, which only the editor heeds.

namespace gantry {

/// `&EntityRecord::hidden` or `&EntityRecord::locked`.
using EntityFlag = bool EntityRecord::*;

/// Whether each of `ids` that has a record has the flag itself, and at least one does.
bool allHaveFlag(const Document& document, std::span<const EntityId> ids, EntityFlag flag);

/// Passes over the parts of instances, which go with their instance.
void setFlag(Transaction& edit, std::span<const EntityId> ids, EntityFlag flag, bool value);

/// Throughout the level.
void clearFlag(Transaction& edit, EntityFlag flag);

/// What setting it is called: "Hide", "Show", "Lock" or "Unlock".
const char* flagVerb(EntityFlag flag, bool value);

} // namespace gantry
