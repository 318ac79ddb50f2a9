#include "editor/cli/commands.h"
#include "shared/play/project_replays.h"
#include "shared/play/text_warnings.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

/// What a path asks to be tested.
struct Selection {
    std::vector<ProjectReplay> replays;
    std::vector<std::string> levels; ///< Those that ought to have a proof.
};

Result<Selection> selectionOf(const Project& project, const Path& path) {
    if (namesProject(path)) {
        return Selection{replaysOf(project), listedLevels(project)};
    }
    if (isAssetOfKind(path, AssetKind::Replay)) {
        const ProjectReplay named = readProjectReplay(project, path);
        return named.trouble ? Result<Selection>(fail(named.problem())) : Selection{{named}, {}};
    }
    if (const auto source = SourceText::read(path); !source) {
        return fail(source.error());
    }
    Selection selection{replaysOf(project), {project.referenceTo(path)}};
    std::erase_if(selection.replays, [&](const ProjectReplay& one) {
        return !project.standsAlone && one.level != selection.levels.front();
    });
    return selection;
}

/// Whether the file was written. A failure to do so becomes the replay's trouble.
bool refresh(ProjectReplay& played, PlayableLevels& levels) {
    const std::optional<Replay> fresh = renewalOf(played, levels);
    if (!fresh) {
        return false;
    }
    if (const auto saved = saveReplay(played.file, *fresh); !saved) {
        played.trouble = saved.error();
        played.verdict.reset();
        return false;
    }
    played.replay = *fresh;
    playReplays({&played, 1}, levels);
    return true;
}

Value entryOf(const Departure& departure) {
    Record entry{{"tick", departure.tick}, {"position", Value()}};
    if (const auto& at = departure.position) {
        entry.set("position", ValueList{at->x.toDouble(), at->y.toDouble()});
    }
    return entry;
}

Record entryOf(const ProjectReplay& played, const std::string& name) {
    const std::optional<Verdict>& verdict = played.verdict;
    return {{"file", name},
            {"level", played.level},
            {"passed", played.passed()},
            {"outcome", verdict ? Value(std::string(outcomeName(verdict->outcome))) : Value()},
            {"ticks", verdict ? verdict->ticks : 0},
            {"level_changed", verdict && verdict->isStale},
            {"departure", verdict && verdict->departure ? entryOf(*verdict->departure) : Value()}};
}

std::string lineOf(const ProjectReplay& played, const std::string& name, bool isRefreshed) {
    const std::optional<Verdict>& verdict = played.verdict;
    if (!verdict) {
        return fmt::format("FAIL {}: cannot be played\n", name);
    }
    const char* note = verdict->isStale ? " (the level has changed since it was recorded)" : "";
    return fmt::format("{} {}: {} at tick {}{}\n", verdict->passed() ? "ok  " : "FAIL", name,
                       outcomeName(verdict->outcome), verdict->ticks,
                       isRefreshed ? " (refreshed)" : note);
}

} // namespace

Answer testCommand(const Arguments& arguments) {
    const auto project = openProject(arguments.path);
    auto selection = project.and_then(
        [&](const Project& opened) { return selectionOf(opened, arguments.path); });
    if (!selection) {
        return refusal(selection.error());
    }
    PlayableLevels levels(project->paths());
    playReplays(selection->replays, levels);

    Answer answer;
    ValueList entries;
    int refreshedCount = 0;
    for (ProjectReplay& played : selection->replays) {
        const std::string name = project->referenceTo(played.file);
        const bool isRefreshed = arguments.refresh && refresh(played, levels);
        refreshedCount += isRefreshed ? 1 : 0;
        entries.emplace_back(entryOf(played, name));
        answer.text += lineOf(played, name, isRefreshed);
        if (!played.passed()) {
            answer.problems.push_back(played.problem());
        }
    }
    const std::int64_t failed = std::ssize(answer.problems);
    const std::int64_t passed = std::ssize(entries) - failed;
    for (const ProjectReplay& played : selection->replays) {
        std::ranges::move(warningsOfFile(played.file), std::back_inserter(answer.problems));
    }
    ValueList unproved;
    for (const std::string& level : selection->levels) {
        if (!isProved(level, selection->replays)) {
            unproved.emplace_back(level);
            answer.problems.push_back(noProof(*project, level));
            answer.problems.back().severity =
                arguments.strict ? Severity::Error : Severity::Warning;
        }
    }
    answer.status = failed > 0 || hasErrors(answer.problems) ? ExitStatus::No : ExitStatus::Yes;
    answer.text += fmt::format("{} passed, {} failed", passed, failed);
    answer.json = {{"passed", passed},
                   {"failed", failed},
                   {"refreshed", refreshedCount},
                   {"replays", std::move(entries)},
                   {"unproved", std::move(unproved)},
                   {"problems", toValues(answer.problems)}};
    return answer;
}

} // namespace gantry
