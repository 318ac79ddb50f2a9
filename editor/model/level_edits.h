#pragma once

#include "editor/model/transaction.h"
#include "shared/schema/field.h"

// Edits of the level's own settings.

namespace gantry {

/// An empty level with one terrain layer.
Document newLevel();

void renameLevel(Transaction& edit, std::string name);

/// `field` is one of environmentFields(). Files leave defaults out, so setting one removes the key.
void setLevelSetting(Transaction& edit, const Field& field, Value value);
/// What is in effect: the default where the file has nothing usable.
Value levelSetting(const Document& document, const Field& field);

} // namespace gantry
