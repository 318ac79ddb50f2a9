#include "editor/ui/common/form.h"

#include "editor/ui/common/problem_text.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace gantry {

Form::Form(QWidget* window, const QString& title, const QString& explanation) : QDialog(window) {
    setWindowTitle(title);
    setMinimumWidth(520);
    QLabel* hint = plainLabel(explanation, "hint");
    hint->setWordWrap(true);
    refusal_->setObjectName("refusal");
    refusal_->setWordWrap(true);
    refusal_->hide();
    rows_->setSpacing(8);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 18, 18, 18);
    column->setSpacing(14);
    column->addWidget(hint);
    column->addLayout(rows_);
    column->addWidget(refusal_);
}

bool Form::ask(const QString& verb, const std::function<Result<void>()>& apply) {
    // The buttons are made last, so that Tab reaches them last.
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    layout()->addWidget(buttons);
    buttons->addButton(verb, QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, [&] { finish(apply()); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return exec() == Accepted;
}

void Form::finish(const Result<void>& result) {
    if (result) {
        accept();
        return;
    }
    refusal_->setText(problemText(result.error()));
    refusal_->show();
    resize(width(), std::max(height(), heightForWidth(width())));
}

std::string typedIn(const QLineEdit* field) {
    return field->text().trimmed().toStdString();
}

} // namespace gantry
