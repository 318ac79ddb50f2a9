#pragma once

#include "editor/ui/common/user_text.h"
#include "shared/core/problem.h"

#include <QDialog>
#include <QFormLayout>

#include <functional>

class QLineEdit;

namespace gantry {

/// A dialog of labelled rows. It stays open, with what was typed, for as long as that is refused.
class Form : public QDialog {
public:
    Form(QWidget* window, const QString& title, const QString& explanation);

    template <class Widget>
    Widget* add(const QString& label, Widget* field, const QString& help = {}) {
        if (!label.isEmpty()) {
            field->setObjectName(label);
            field->setAccessibleName(label);
        }
        field->setToolTip(asToolTip(help));
        // With no text Qt would make no label, and the field would take both columns.
        rows_->addRow(label.isEmpty() ? " " : label, field);
        return field;
    }

    /// Shows the dialog. False if it is cancelled.
    bool ask(const QString& verb, const std::function<Result<void>()>& apply);

private:
    void finish(const Result<void>& result);

    QFormLayout* rows_ = new QFormLayout;
    QLabel* refusal_ = plainLabel({}, "warning");
};

/// Without the spaces at its ends.
std::string typedIn(const QLineEdit* field);

} // namespace gantry
