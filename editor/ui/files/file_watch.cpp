#include "editor/ui/files/file_watch.h"

#include "editor/ui/common/user_text.h"

#include <QGuiApplication>
#include <QSet>

namespace gantry {

FileStamp stampOf(const Path& file) {
    std::error_code gone;
    return {last_write_time(file, gone), file_size(file, gone)};
}

FileWatch::FileWatch(const std::function<void()>& look) {
    constexpr std::chrono::milliseconds quietTime{200};
    quiet_.setSingleShot(true);
    quiet_.setInterval(quietTime);
    const auto soon = [this] { lookSoon(); };
    QObject::connect(&quiet_, &QTimer::timeout, &quiet_, look);
    QObject::connect(&watcher_, &QFileSystemWatcher::fileChanged, &quiet_, soon);
    QObject::connect(&watcher_, &QFileSystemWatcher::directoryChanged, &quiet_, soon);
    // A network drive reports no changes.
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, &quiet_, soon);
}

void FileWatch::watchOnly(const std::set<Path>& paths) {
    QSet<QString> wanted;
    for (const Path& path : paths) {
        wanted << pathToQt(path);
    }
    const QStringList list = watcher_.files() + watcher_.directories();
    const QSet<QString> watched(list.begin(), list.end());
    if (const QSet<QString> stale = watched - wanted; !stale.isEmpty()) {
        watcher_.removePaths(stale.values());
    }
    if (const QSet<QString> fresh = wanted - watched; !fresh.isEmpty()) {
        watcher_.addPaths(fresh.values());
    }
}

} // namespace gantry
