#pragma once

#include "editor/ui/state/editor.h"

#include <QWidget>

namespace gantry {

/// From a field's old value to its new one. Editing one part of a vector or a list this way keeps
/// the other parts of each selected entity as they were.
using ValueEdit = std::function<Value(const Value&)>;
using Commit = std::function<void(const ValueEdit&)>;

/// The widget for one field.
class FieldEditor : public QWidget {
public:
    /// One value for each selected entity. Where they differ it shows a dash.
    virtual void showValues(const std::vector<Value>& values) = 0;
};

/// Chooses by the field's kind alone. `field` must outlive the editor.
FieldEditor* makeFieldEditor(const Field& field, Editor& editor, Commit commit);

} // namespace gantry
