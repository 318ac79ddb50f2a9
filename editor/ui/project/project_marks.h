#pragma once

#include "editor/model/project_files.h"
#include "editor/ui/state/editor.h"

#include <QIcon>

namespace gantry {

/// A status at the end of a file's row.
struct Badge {
    QIcon icon;
    QString text;                  ///< Its tooltip, and what a screen reader says.
    std::function<void()> onClick; ///< May be empty.
};

/// What the rest of the editor can tell the Project panel, without knowing it.
class ProjectMarks : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Null if the file has none. All are dropped when another project opens.
    const Badge* badge(const std::string& reference) const;
    /// One with no icon takes the file's badge away.
    void setBadge(const std::string& reference, const Badge& badge);
    void clearBadges();

Q_SIGNALS:
    void badgesChanged();
    /// Asks the panel to select a file's row.
    void revealRequested(const std::string& reference);

private:
    std::map<std::string, Badge> badges_;
};

ProjectMarks& projectMarksOf(Editor& editor);

/// Brings the panel to the front, with the file selected.
void showInProject(Editor& editor, const std::string& reference);

QIcon fileIcon(AssetKind kind);

} // namespace gantry
