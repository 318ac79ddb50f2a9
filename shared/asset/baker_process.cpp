#include "shared/asset/baker_process.h"

#include <QDeadlineTimer>
#include <QProcess>

#include <fmt/format.h>
#include <sys/resource.h>

namespace gantry {
namespace {

/// AddressSanitizer reserves terabytes of address space, so no useful limit lets it start.
#ifdef __SANITIZE_ADDRESS__
constexpr bool canLimitMemory = false;
#else
constexpr bool canLimitMemory = true;
#endif

/// Runs in the child, between fork and exec.
void limitChild(const Baker& baker) {
    const rlimit noCore{0, 0};
    ::setrlimit(RLIMIT_CORE, &noCore);
    // This ends a runaway child even if its parent is no longer there to do it.
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(baker.timeLimit * 2).count();
    const rlimit time{static_cast<rlim_t>(seconds), static_cast<rlim_t>(seconds)};
    ::setrlimit(RLIMIT_CPU, &time);
    if (canLimitMemory) {
        const rlimit memory{baker.memoryLimit, baker.memoryLimit};
        ::setrlimit(RLIMIT_AS, &memory);
    }
}

/// False if the child is still running when its time is up, or when a stop is asked for.
bool waitFor(QProcess& child, const Baker& baker) {
    constexpr int glanceMilliseconds = 50;
    const QDeadlineTimer deadline(baker.timeLimit);
    while (child.state() != QProcess::NotRunning && !child.waitForFinished(glanceMilliseconds)) {
        if (deadline.hasExpired() || baker.stop.stop_requested()) {
            return false;
        }
    }
    return true;
}

/// The baker's last line is its verdict. Libraries may have chattered before it.
std::string lastLine(const QByteArray& output) {
    const QByteArray text = output.trimmed();
    return text.mid(text.lastIndexOf('\n') + 1).toStdString();
}

} // namespace

Result<std::string> runBaker(const Baker& baker, const Path& model, const Path& root) {
    QProcess child;
    child.setChildProcessModifier([&] { limitChild(baker); });
    child.start(QString::fromStdString(baker.program),
                {QString::fromStdString(model), QString::fromStdString(root)}, QIODevice::ReadOnly);
    if (!child.waitForStarted()) {
        return fail({.message = fmt::format("The model cannot be read, because {} did not start.",
                                            baker.program.string()),
                     .remedy = "Install Gantry, or the game, again."});
    }
    if (!waitFor(child, baker)) {
        child.kill();
        child.waitForFinished();
        if (baker.stop.stop_requested()) {
            return fail({.message = "Reading the model was cancelled."});
        }
        const std::chrono::duration<double> limit = baker.timeLimit;
        return fail({.message = fmt::format("Reading the model took longer than the limit of {:g} "
                                            "seconds.",
                                            limit.count()),
                     .remedy = "Simplify it, or export it again."});
    }
    if (child.exitStatus() == QProcess::NormalExit && child.exitCode() == 0) {
        return child.readAllStandardOutput().toStdString();
    }
    const std::string verdict = lastLine(child.readAllStandardError());
    if (child.exitStatus() == QProcess::CrashExit || verdict.empty()) {
        return fail({.message = "The model's reader crashed, so the file is probably damaged.",
                     .remedy = "Export it again."});
    }
    return fail({.message = verdict});
}

} // namespace gantry
