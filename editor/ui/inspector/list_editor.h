#pragma once

#include "editor/ui/inspector/field_editor.h"

namespace gantry {

/// Commits an edit of one item as an edit of the list that holds it.
Commit commitItem(const Commit& commit, std::size_t index);

/// That item of each list that is long enough.
std::vector<Value> itemsAt(const std::vector<Value>& lists, std::size_t index);

/// Has as many rows as the first selected entity's list. A row that is a record folds to one line.
FieldEditor* makeListEditor(const Field& field, Editor& editor, Commit commit);

} // namespace gantry
