#pragma once

#include "shared/core/files.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <functional>
#include <map>
#include <set>

namespace gantry {

/// When a file was written, and its size. Every missing file has the same.
using FileStamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

FileStamp stampOf(const Path& file);

/// Says when to look at some files and folders again. It does not say what has changed.
class FileWatch {
public:
    explicit FileWatch(const std::function<void()>& look);

    /// Programs save in several steps, so the look waits until the files have been quiet a moment.
    void lookSoon() { quiet_.start(); }
    /// Call it at each look, since a watch is lost whenever its file is replaced.
    void watchOnly(const std::set<Path>& paths);

private:
    QFileSystemWatcher watcher_;
    QTimer quiet_;
};

} // namespace gantry
