#include "editor/ui/files/recent_projects.h"

#include "editor/model/project_files.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/open_commands.h"
#include "editor/ui/state/preferences.h"

#include <QJsonArray>
#include <QMenu>

namespace gantry {
namespace {

constexpr const char* recentKey = "recentProjects";
constexpr qsizetype mostKept = 10;

QStringList pathsIn(const QJsonValue& list) {
    QStringList paths;
    for (const auto& item : list.toArray()) {
        if (item.toString().startsWith('/')) {
            paths << item.toString();
        }
    }
    paths.removeDuplicates();
    return paths.mid(0, mostKept);
}

void setListed(Editor& editor, const Path& path, bool isListed) {
    preferencesOf(editor).update(recentKey, [&](const QJsonValue& list) {
        QStringList paths = pathsIn(list);
        paths.removeAll(pathToQt(path));
        if (isListed) {
            paths.prepend(pathToQt(path));
        }
        return QJsonArray::fromStringList(paths.mid(0, mostKept));
    });
}

void noteCurrent(Editor& editor) {
    const CurrentLevel& current = editor.current();
    const auto& project = current.project();
    if (!project) {
        return;
    }
    const Path path = project->standsAlone ? project->levelFile(1).value_or(Path()) : project->root;
    if (pathsIn(preferencesOf(editor).value(recentKey)).value(0) != pathToQt(path)) {
        setListed(editor, path, true);
    }
}

void fill(Editor& editor, QMenu& menu) {
    qDeleteAll(menu.findChildren<QAction*>("recent"));
    QAction* end = menu.actions().value(0);
    for (const auto& [path, title, exists] : recentProjects(editor)) {
        auto* entry = new QAction(asMenuText(title) + (exists ? "" : " (not found)"), &menu);
        entry->setObjectName("recent");
        entry->setToolTip(asToolTip(pathToQt(path)));
        menu.insertAction(end, entry);
        QObject::connect(entry, &QAction::triggered, &menu, [&editor, &menu, chosen = path] {
            QWidget* window = &menu;
            while (window->parentWidget()) {
                window = window->parentWidget();
            }
            openRecent(editor, window, chosen);
        });
    }
}

} // namespace

std::vector<RecentProject> recentProjects(Editor& editor) {
    std::vector<RecentProject> projects;
    for (const QString& text : pathsIn(preferencesOf(editor).value(recentKey))) {
        const Path path = text.toStdString();
        std::error_code error;
        const auto project = namesProject(path) ? openProject(path) : fail({});
        projects.push_back({path, toQt(project ? project->file.name : titleOnDisk(path)),
                            std::filesystem::exists(path, error)});
    }
    return projects;
}

void keepRecentProjects(Editor& editor, QAction& clear) {
    for (const auto signal : {&CurrentLevel::projectReplaced, &CurrentLevel::saved}) {
        QObject::connect(&editor.current(), signal, &clear, [&editor] { noteCurrent(editor); });
    }
    for (QObject* holder : clear.associatedObjects()) {
        if (auto* menu = qobject_cast<QMenu*>(holder)) {
            QObject::connect(menu, &QMenu::aboutToShow, menu,
                             [&editor, menu] { fill(editor, *menu); });
        }
    }
}

bool openRecent(Editor& editor, QWidget* window, const Path& path) {
    if (std::error_code error; std::filesystem::exists(path, error)) {
        return openPath(editor, window, path);
    }
    if (confirm(window, "“" + pathToQt(path) + "” is not there.",
                "It may have been moved or deleted, or be on a drive that is not connected.",
                "Remove from list")) {
        setListed(editor, path, false);
    }
    return false;
}

void clearRecentProjects(Editor& editor) {
    preferencesOf(editor).set(recentKey, QJsonValue::Undefined);
}

} // namespace gantry
