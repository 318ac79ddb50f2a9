#pragma once

#include "editor/ui/inspector/commit.h"

#include <QWidget>

namespace gantry {

/// The widget for one field.
class FieldEditor : public QWidget {
public:
    /// One value for each selected entity. Where they differ it shows a dash.
    virtual void showValues(const std::vector<Value>& values) = 0;
    /// What the running game has made of them, or none. Edits still start from the level's.
    virtual void showLive(const std::vector<Value>& /*values*/) {}
    /// Lets a sideways drag on `handle` change the value, if that is a number.
    virtual void scrubBy(QWidget& /*handle*/) {}
    /// Gives the accessible name to whatever in it takes the focus.
    virtual void nameAs(const QString& name) {
        setAccessibleName(name);
        if (focusProxy()) {
            focusProxy()->setAccessibleName(name);
        }
    }
};

/// Chooses by the field's kind alone. `field` must outlive the editor.
FieldEditor* makeFieldEditor(const Field& field, Editor& editor, Commit commit);

} // namespace gantry
