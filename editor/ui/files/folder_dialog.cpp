#include "editor/ui/files/folder_dialog.h"

#include "editor/ui/common/user_text.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace gantry {

Path askForFolder(QWidget* window, const FolderQuestion& question) {
    QDialog dialog(window);
    dialog.setWindowTitle(question.title);
    dialog.setMinimumWidth(560);
    auto* explanation = plainLabel(question.explanation, "hint");
    explanation->setWordWrap(true);
    auto* folder = new QLineEdit(pathToQt(question.suggestion));
    folder->setAccessibleName("Folder");
    folder->selectAll();
    auto* browse = new QPushButton("Browse…");
    browse->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton(question.acceptLabel, QDialogButtonBox::AcceptRole);
    accept->setDefault(true);

    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel("Folder"));
    row->addWidget(folder, 1);
    row->addWidget(browse);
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
    QObject::connect(folder, &QLineEdit::textChanged, accept, [accept](const QString& text) {
        accept->setDisabled(text.trimmed().isEmpty());
    });
    QObject::connect(browse, &QPushButton::clicked, &dialog, [&] {
        const QFileInfo typed(folder->text());
        const QString parent = QFileDialog::getExistingDirectory(
            &dialog, "Choose where to put the folder", typed.path());
        if (!parent.isEmpty()) {
            folder->setText(QDir(parent).filePath(typed.fileName()));
        }
    });
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    const QString typed = folder->text().trimmed();
    const QString whole = typed.startsWith("~/") ? QDir::home().filePath(typed.mid(2)) : typed;
    return QDir::cleanPath(
               QDir(pathToQt(question.suggestion.parent_path())).absoluteFilePath(whole))
        .toStdString();
}

} // namespace gantry
