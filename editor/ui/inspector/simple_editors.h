#pragma once

#include "editor/ui/inspector/field_editor.h"

// The editors of fields that have no parts.

namespace gantry {

/// `caption` is drawn faintly inside the box: a unit, or an axis.
FieldEditor* makeNumberEditor(const Field& field, const QString& caption, Editor& editor,
                              Commit commit);
FieldEditor* makeTextEditor(Editor& editor, Commit commit);
FieldEditor* makeBoolEditor(Commit commit);
FieldEditor* makeColourEditor(Editor& editor, const Commit& commit);

/// A value of the running game, as short as it can be read.
std::string liveText(const Value& value);

struct Choice {
    QString label;
    std::string value;
};

/// `choices` is asked each time that the list opens. `labelOf` names a value while it is closed.
FieldEditor* makeChoiceEditor(std::function<std::vector<Choice>()> choices,
                              std::function<QString(const std::string&)> labelOf, Commit commit);

} // namespace gantry
