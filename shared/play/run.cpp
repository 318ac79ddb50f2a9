#include "shared/play/run.h"

#include "shared/play/script_log.h"
#include "shared/play/text_warnings.h"
#include "shared/replay/record.h"
#include "shared/replay/verdict.h"

#include <fmt/format.h>

namespace gantry {
namespace {

Result<Replay> requestedReplay(const RunRequest& request, Problems& warnings) {
    if (request.replay && request.inputs) {
        return fail({.message = "A run cannot follow both --inputs and --replay.",
                     .remedy = "Give one of them."});
    }
    if (request.replay) {
        return SourceText::read(*request.replay).and_then([&](const SourceText& source) {
            return readReplayFile(source, warnings);
        });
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

tl::unexpected<Problems> refuse(const Problem& problem) {
    return tl::make_unexpected(Problems{problem});
}

} // namespace

Session Run::play() const {
    Session session = start();
    playAndLog(session, end, inputs);
    return session;
}

Result<void> Run::verify(const Session& session) const {
    const bool wasCutShort = !session.hasEnded() && session.progress().tick < inputs.length();
    if (!replay || wasCutShort) {
        return {};
    }
    // The session may have gone on past the replay's last input.
    Replay played = *replay;
    played.inputs = session.inputs();
    const Verdict verdict = verifyReplay(loaded.level, played);
    if (verdict.passed()) {
        return {};
    }
    Problem fault = faultOf(verdict);
    fault.file = replayName;
    return fail(fault);
}

Replay Run::replayOf(const Session& session) const {
    return recordReplay(loaded.level, project.referenceTo(file), carried, session.inputs());
}

tl::expected<Run, Problems> prepareRun(const RunRequest& request) {
    Problems replayWarnings;
    auto replay = requestedReplay(request, replayWarnings);
    if (!replay) {
        return refuse(replay.error());
    }
    const auto project = openProject(request.path);
    const auto file = project.and_then(
        [&](const Project& opened) { return chooseLevel(request, opened, *replay); });
    if (!file) {
        return refuse(file.error());
    }
    auto run = prepareLevel(*project, *file);
    Problems& problems = run ? run->loaded.problems : run.error();
    problems.insert(problems.begin(), project->warnings.begin(), project->warnings.end());
    if (!run) {
        return run;
    }
    std::ranges::move(warningsOfParts(run->loaded, project->paths()), std::back_inserter(problems));
    std::ranges::move(replayWarnings, std::back_inserter(problems));
    if (request.level) {
        // A level may be listed twice, so its file alone does not say which is meant.
        run->number = request.level;
    }
    if (request.replay) {
        run->carried = replay->carried;
        run->replay = *replay;
        run->replayName = request.replay->string();
    }
    run->inputs = std::move(replay->inputs);
    run->end = request.ticks.value_or(run->inputs.length());
    return run;
}

tl::expected<Run, Problems> prepareLevel(const Project& project, const Path& file) {
    auto loaded = loadLevel(file, project.paths());
    if (!loaded) {
        return refuse(loaded.error());
    }
    if (hasErrors(loaded->problems)) {
        return tl::make_unexpected(std::move(loaded->problems));
    }
    return Run{.project = project,
               .file = file,
               .number = project.numberOf(file),
               .loaded = std::move(*loaded),
               .carried = project.file.start};
}

} // namespace gantry
