#include "editor/ui/files/folder_dialog.h"

#include "editor/ui/common/user_text.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QPushButton>

namespace gantry {

FolderField::FolderField(const Path& suggestion)
    : box_(new QLineEdit(pathToQt(suggestion))), base_(suggestion.parent_path()) {
    box_->setObjectName("Folder path");
    box_->setAccessibleName("Folder");
    box_->selectAll();
    auto* browse = new QPushButton("Browse…");
    browse->setAutoDefault(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(box_, 1);
    row->addWidget(browse);
    connect(browse, &QPushButton::clicked, this, [this] {
        const QFileInfo typed(box_->text());
        const QString parent =
            QFileDialog::getExistingDirectory(this, "Choose where to put the folder", typed.path());
        if (!parent.isEmpty()) {
            box_->setText(QDir(parent).filePath(typed.fileName()));
        }
    });
}

Path FolderField::folder() const {
    const QString typed = box_->text().trimmed();
    if (typed.isEmpty()) {
        return {};
    }
    const QString whole = typed.startsWith("~/") ? QDir::home().filePath(typed.mid(2)) : typed;
    return QDir::cleanPath(QDir(pathToQt(base_)).absoluteFilePath(whole)).toStdString();
}

Path askForFolder(QWidget* window, const FolderQuestion& question) {
    QDialog dialog(window);
    dialog.setWindowTitle(question.title);
    dialog.setMinimumWidth(560);
    auto* explanation = plainLabel(question.explanation, "hint");
    explanation->setWordWrap(true);
    auto* field = new FolderField(question.suggestion);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton(question.acceptLabel, QDialogButtonBox::AcceptRole);
    accept->setDefault(true);

    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel("Folder"));
    row->addWidget(field, 1);
    auto* layout = new QVBoxLayout(&dialog);
    layout->setContentsMargins(18, 18, 18, 18);
    layout->setSpacing(14);
    layout->addWidget(plainLabel(question.title, "title"));
    layout->addWidget(explanation);
    layout->addLayout(row);
    if (question.more) {
        layout->addWidget(question.more);
    }
    layout->addWidget(buttons);

    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(&field->box(), &QLineEdit::textChanged, accept, [accept](const QString& text) {
        accept->setDisabled(text.trimmed().isEmpty());
    });
    return dialog.exec() == QDialog::Accepted ? field->folder() : Path();
}

} // namespace gantry
