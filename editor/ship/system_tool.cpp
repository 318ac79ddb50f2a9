#include "editor/ship/system_tool.h"

#include <QProcess>

#include <fmt/format.h>

namespace gantry {

Result<QStringList> askTool(const QString& tool, const QStringList& options,
                            const std::vector<Path>& files, const Path& libraries) {
    QStringList arguments = options;
    for (const Path& file : files) {
        arguments.append(QString::fromStdString(file));
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C");
    // What is preloaded into the editor is no part of the game.
    environment.remove("LD_PRELOAD");
    if (std::error_code error; is_directory(libraries, error)) {
        QStringList folders = environment.value("LD_LIBRARY_PATH").split(':', Qt::SkipEmptyParts);
        folders.prepend(QString::fromStdString(libraries));
        environment.insert("LD_LIBRARY_PATH", folders.join(':'));
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(tool, arguments, QIODevice::ReadOnly);
    if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit) {
        return fail({.message = fmt::format("The system's \"{}\" did not run.", tool.toStdString()),
                     .remedy = "Check that it is installed."});
    }
    return QString::fromUtf8(process.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
}

} // namespace gantry
