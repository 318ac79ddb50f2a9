#pragma once

#include "editor/ui/inspector/field_editor.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace gantry {

/// One line of a card: a field's name, its editor, and buttons that revert and apply it.
class FieldRow {
public:
    struct Actions {
        Commit commit;
        std::function<void()> revert;
        QString revertTip;
        std::function<void()> apply; ///< Empty where there is no prefab that can take the value.
    };

    /// Adds the line to `grid`, whose widget owns it. `owner` starts the widgets' object names.
    FieldRow(QGridLayout& grid, const std::string& owner, const Field& field, Editor& editor,
             Actions actions);

    const Field& field() const { return *field_; }
    QLabel& label() const { return *label_; }
    /// Only a row that is `overridden` is marked, and can be reverted or applied.
    void show(const std::vector<Value>& values, bool overridden) const;
    void showLive(const std::vector<Value>& values) const { editor_->showLive(values); }

private:
    const Field* field_;
    QLabel* label_;
    FieldEditor* editor_;
    std::vector<QToolButton*> buttons_;
};

} // namespace gantry
