#pragma once

#include "shared/core/files.h"

#include <QWidget>

namespace gantry {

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
