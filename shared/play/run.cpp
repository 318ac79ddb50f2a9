#include "shared/play/run.h"

#include "shared/replay/replay_file.h"

#include <fmt/format.h>

namespace gantry {
namespace {

Result<Replay> replayOf(const RunRequest& request) {
    if (request.replay && request.inputs) {
        return fail({.message = "A run cannot follow both --inputs and --replay.",
                     .remedy = "Give one of them."});
    }
    if (request.replay) {
        return SourceText::read(*request.replay).and_then(readReplay);
    }
    return Inputs::parse(request.inputs.value_or("")).map([](Inputs inputs) {
        return Replay{.inputs = std::move(inputs)};
    });
}

Result<Path> chooseLevel(const RunRequest& request, const Project& project, const Replay& replay) {
    if (!namesProject(request.path)) {
        if (request.level && request.level != project.numberOf(request.path)) {
            return fail({.message = fmt::format("This is not level {}.", *request.level),
                         .remedy = "Leave out --level, or name the project instead of a level.",
                         .file = request.path.string()});
        }
        return request.path;
    }
    if (request.level || replay.level.empty()) {
        return project.levelFile(request.level.value_or(1));
    }
    return project.paths().find(replay.level, AssetKind::Level).map_error([&](Problem problem) {
        problem.file = request.replay.value_or(Path()).string();
        return problem;
    });
}

Result<Run> load(const RunRequest& request) {
    auto replay = replayOf(request);
    if (!replay) {
        return fail(replay.error());
    }
    auto project = openProject(request.path);
    if (!project) {
        return fail(project.error());
    }
    const auto file = chooseLevel(request, *project, *replay);
    auto loaded =
        file.and_then([&](const Path& path) { return loadLevel(path, project->paths()); });
    if (!loaded) {
        return fail(loaded.error());
    }
    loaded->problems.insert(loaded->problems.begin(), project->warnings.begin(),
                            project->warnings.end());
    // A level may be listed twice, so its file alone does not say which is meant.
    const std::optional<int> number = request.level ? request.level : project->numberOf(*file);
    const int end = request.ticks.value_or(replay->inputs.length());
    return Run{.project = std::move(*project),
               .number = number,
               .loaded = std::move(*loaded),
               .inputs = std::move(replay->inputs),
               .carried = replay->carried,
               .end = end,
               .expected = replay->outcome,
               .replayName = request.replay.value_or(Path()).string()};
}

} // namespace

Session Run::play() const {
    Session session = start();
    session.playUntil(end, inputs);
    return session;
}

Result<void> Run::verify(const Session& session) const {
    const Progress& progress = session.progress();
    const bool wasCutShort = !session.hasEnded() && progress.tick < inputs.length();
    if (!expected || wasCutShort || progress.outcome == *expected) {
        return {};
    }
    return fail({.message = fmt::format(
                     R"(The replay's outcome is "{}", but the level is "{}" at tick {}.)",
                     outcomeName(*expected), outcomeName(progress.outcome), progress.tick),
                 .remedy = "Mend the level, or record the replay again.",
                 .file = replayName});
}

tl::expected<Run, Problems> prepareRun(const RunRequest& request) {
    auto run = load(request);
    if (!run) {
        return tl::make_unexpected(Problems{run.error()});
    }
    if (hasErrors(run->loaded.problems)) {
        return tl::make_unexpected(std::move(run->loaded.problems));
    }
    return std::move(*run);
}

} // namespace gantry
