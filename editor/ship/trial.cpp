#include "editor/ship/trial.h"

#include "shared/play/answer.h"
#include "shared/play/project_replays.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace gantry {
namespace {

/// What the program answered.
struct Reply {
    bool hasStarted = false;
    std::optional<Problem> fault; ///< Of the replay.
    bool isWon = false;
};

Problem firstProblemIn(const QJsonObject& answer) {
    const QJsonObject first = answer["problems"].toArray().at(0).toObject();
    return {.message = first["message"].toString().toStdString(),
            .remedy = first["remedy"].toString().toStdString()};
}

Result<Reply> ask(const Path& program, const QStringList& options,
                  const std::function<bool()>& goOn) {
    constexpr int pollMilliseconds = 50;
    // The game has to run on its own libraries, as it will for a player.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("LD_PRELOAD");
    environment.remove("LD_LIBRARY_PATH");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QString::fromStdString(program), options + QStringList{"--headless", "--json"},
                  QIODevice::ReadOnly);
    if (!process.waitForStarted()) {
        return Reply();
    }
    while (process.state() != QProcess::NotRunning && goOn()) {
        process.waitForFinished(pollMilliseconds);
    }
    process.kill();
    process.waitForFinished();
    const QJsonObject answer = QJsonDocument::fromJson(process.readAllStandardOutput()).object();
    if (process.exitStatus() != QProcess::NormalExit || !answer.contains("outcome")) {
        const std::string cause = answer.isEmpty()
                                      ? process.readAllStandardError().trimmed().toStdString()
                                      : explain(firstProblemIn(answer));
        return fail({.message = fmt::format("The shipped game does not run. {}",
                                            cause.empty() ? "It crashed." : cause)});
    }
    if (process.exitCode() != static_cast<int>(ExitStatus::Yes)) {
        return Reply{.hasStarted = true, .fault = firstProblemIn(answer)};
    }
    return Reply{.hasStarted = true, .isWon = answer["outcome"] == "won"};
}

/// Those of the shipped levels, and those that cannot be told to be of any level.
std::vector<ProjectReplay> replaysToTry(const Project& project,
                                        std::span<const std::string> levels) {
    std::vector<ProjectReplay> replays = replaysOf(project);
    for (ProjectReplay& one : replays) {
        if (const auto file = project.paths().find(one.level, AssetKind::Level);
            !file && !one.trouble) {
            one.trouble = file.error();
        }
    }
    std::erase_if(replays, [&](const ProjectReplay& one) {
        return !one.trouble && std::ranges::count(levels, one.level) == 0;
    });
    return replays;
}

} // namespace

Result<Trial> tryShippedGame(const Path& program, const Project& project,
                             std::span<const std::string> levels,
                             const std::function<bool(double done)>& goOn) {
    const Result<Reply> start = ask(program, {"--ticks", "1"}, [&] { return goOn(0); });
    if (!start) {
        return fail(start.error());
    }
    Trial trial;
    std::vector<ProjectReplay> replays;
    if (start->hasStarted) {
        replays = replaysToTry(project, levels);
    } else {
        trial.warnings.push_back(
            {.message = "Programs cannot be started in this folder, so the game is untried.",
             .remedy = "Ship to another disk to have its replays run.",
             .severity = Severity::Warning});
    }
    std::set<std::string> won;
    for (const ProjectReplay& one : replays) {
        const double done = (trial.passed + trial.failed) / static_cast<double>(replays.size());
        const Result<Reply> reply =
            one.trouble ? Reply{.fault = one.trouble}
                        : ask(program, {"--replay", QString::fromStdString(one.file)},
                              [&] { return goOn(done); });
        if (!reply) {
            return fail(reply.error());
        }
        ++(reply->fault ? trial.failed : trial.passed);
        if (std::optional<Problem> fault = reply->fault) {
            fault->file = one.file.string();
            fault->severity = Severity::Warning;
            trial.warnings.push_back(std::move(*fault));
        } else if (reply->isWon) {
            won.insert(one.level);
        }
    }
    for (const std::string& level : levels) {
        (won.contains(level) ? trial.proved : trial.unproved).push_back(level);
        if (!won.contains(level)) {
            trial.warnings.push_back(noProof(project, level));
        }
    }
    return trial;
}

} // namespace gantry
