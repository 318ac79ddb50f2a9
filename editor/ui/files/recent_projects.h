#pragma once

#include "editor/ui/state/editor.h"

class QAction;
class QWidget;

namespace gantry {

/// A project's folder, or a level that stands alone.
struct RecentProject {
    Path path;
    QString title;
    bool exists = false;
};

/// The latest first. Whatever in the preferences is not a path is skipped.
std::vector<RecentProject> recentProjects(Editor& editor);

/// From now on, notes each project that is opened, and lists them in the menu that has `clear`.
void keepRecentProjects(Editor& editor, QAction& clear);

/// For one that has gone, it offers to take it off the list. Whether it opened.
bool openRecent(Editor& editor, QWidget* window, const Path& path);

void clearRecentProjects(Editor& editor);

} // namespace gantry
