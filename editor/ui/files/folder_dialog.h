#pragma once

#include "shared/core/files.h"

#include <QLineEdit>

namespace gantry {

/// A box for the path of a folder that may not exist yet, with a button to browse for its place.
class FolderField : public QWidget {
public:
    /// A path that is typed with no root is taken to lie beside `suggestion`.
    explicit FolderField(const Path& suggestion);

    QLineEdit& box() const { return *box_; }
    /// Absolute, or empty if nothing is typed.
    Path folder() const;

private:
    QLineEdit* box_;
    Path base_;
};

struct FolderQuestion {
    QString title;
    QString explanation;
    QString acceptLabel;
    Path suggestion;
    QWidget* more = nullptr; ///< Goes under the folder, and lives as long as the dialog.
};

/// Asks for a folder that may not exist yet, which file dialogs cannot do. Empty if cancelled.
Path askForFolder(QWidget* window, const FolderQuestion& question);

} // namespace gantry
