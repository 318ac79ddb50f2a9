#pragma once

#include "editor/ui/inspector/field_editor.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace gantry {

/// One line of a card: a field's name, its editor and a button that reverts it.
class FieldRow {
public:
    struct Actions {
        Commit commit;
        std::function<void()> revert;
        QString revertTip;
    };

    /// Adds the line to `grid`, whose widget owns it. `owner` starts the widgets' object names.
    FieldRow(QGridLayout& grid, const std::string& owner, const Field& field, Editor& editor,
             Actions actions);

    const Field& field() const { return *field_; }
    /// Only a row that is `overridden` is marked, and can be reverted.
    void show(const std::vector<Value>& values, bool overridden) const;

private:
    const Field* field_;
    QLabel* label_;
    FieldEditor* editor_;
    QToolButton* revert_;
};

} // namespace gantry
