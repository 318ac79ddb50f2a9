#include "editor/cli/commands.h"
#include "editor/cli/progress_line.h"
#include "shared/project/confinement.h"
#include "shared/replay/record.h"
#include "shared/replay/verdict.h"
#include "shared/solve/solver.h"

#include <fmt/format.h>

namespace gantry {
namespace {

Solution search(const Run& run, const Arguments& arguments) {
    int percentShown = 0;
    const auto show = [&](const SolveProgress& progress) {
        if (progress.percent > percentShown) {
            percentShown = progress.percent;
            showProgress(fmt::format("Searching: {} nodes, {}% of the budget", progress.nodes,
                                     progress.percent));
        }
    };
    Solution solution = solve(run.loaded.level, {.carried = run.carried,
                                                 .budget = arguments.budget,
                                                 .threads = arguments.threads.value_or(0),
                                                 .onProgress = show});
    showProgress("");
    return solution;
}

Result<void> checkOutput(const Path& output, const Path& level) {
    std::error_code ignored;
    const bool isLevel = std::filesystem::equivalent(output, level, ignored);
    if (isLevel || output.filename().empty() || std::filesystem::is_directory(output, ignored)) {
        return fail(
            {.message = isLevel ? "The replay would replace the level itself."
                                : "The replay needs a file's name, not a folder's.",
             .remedy = fmt::format("Give one such as -o replays/{}.replay.json.", levelStem(level)),
             .file = output.string()});
    }
    return {};
}

/// Saves the route only if it wins the level as that is now on disk.
tl::expected<void, Problems> saveChecked(const Run& run, const Inputs& route, const Path& output) {
    const auto fresh = prepareLevel(run.project, run.file);
    if (!fresh) {
        return tl::make_unexpected(fresh.error());
    }
    const Replay replay =
        recordReplay(fresh->loaded.level, run.project.referenceTo(run.file), run.carried, route);
    if (replay.outcome != Outcome::Won) {
        return tl::make_unexpected(Problems{
            {.message = "The level changed during the search, and the route no longer wins.",
             .remedy = "Solve it again.",
             .file = run.file.string()}});
    }
    if (const auto error = verifyReplay(fresh->loaded.level, replay).scriptError) {
        return tl::make_unexpected(Problems{*error});
    }
    return checkStaysInItsProject(output)
        .and_then([&] { return saveReplay(output, replay); })
        .map_error([](const Problem& problem) { return Problems{problem}; });
}

const char* reasonOf(SolveEnd end) {
    constexpr std::array reasons{"found",   "nothing-left", "budget", "memory",
                                 "stopped", "no-player",    "no-goal"};
    return reasons.at(static_cast<std::size_t>(end));
}

void addWhereItGot(Answer& answer, const Solution& solution) {
    ValueList cells;
    for (const GridPoint cell : solution.reached) {
        cells.emplace_back(ValueList{cell.x, cell.y});
    }
    answer.json.set("reached", std::move(cells));
    if (!solution.reached.empty()) {
        const auto [lowest, highest] = std::ranges::minmax(solution.reached, {}, &GridPoint::y);
        answer.text +=
            fmt::format("\nIn {} nodes it reached {} cells: x {} to {}, y {} to {}.",
                        solution.nodes, solution.reached.size(), solution.reached.front().x,
                        solution.reached.back().x, lowest.y, highest.y);
    }
    ValueList missed;
    for (const auto& [id, name, position] : solution.missed) {
        const double x = position.x.toDouble();
        const double y = position.y.toDouble();
        missed.emplace_back(Record{{"id", id}, {"name", name}, {"position", ValueList{x, y}}});
        answer.text +=
            fmt::format("\nNever reached: {} at {:g}, {:g}", name.empty() ? id : name, x, y);
    }
    answer.json.set("missed", std::move(missed));
    if (solution.end == SolveEnd::OutOfBudget) {
        answer.text += "\nA larger --budget may find one.";
    }
    if (!solution.reached.empty()) {
        answer.text += "\nA recorded human win is equal proof that the level can be beaten.";
    }
}

} // namespace

Answer solveCommand(const Arguments& arguments) {
    const auto run = prepareRun(arguments.run);
    if (!run) {
        return refusal(run.error());
    }
    const Path output = arguments.output.value_or(Path());
    if (const auto usable = checkOutput(output, run->file); !usable) {
        return refusal(usable.error());
    }
    printProblems(run->loaded.problems);

    const Solution solution = search(*run, arguments);
    Answer answer{.json = {{"found", solution.isFound()},
                           {"ticks", solution.route.length()},
                           {"nodes", solution.nodes},
                           {"reason", reasonOf(solution.end)}},
                  .text = summaryOf(solution)};
    if (!solution.isFound()) {
        answer.status = ExitStatus::No;
        addWhereItGot(answer, solution);
        return answer;
    }
    if (const auto saved = saveChecked(*run, solution.route, output); !saved) {
        return refusal(saved.error());
    }
    answer.json.set("file", output.string());
    answer.text += fmt::format("\nSaved its {} ticks in {}, after {} nodes.",
                               solution.route.length(), output.string(), solution.nodes);
    return answer;
}

} // namespace gantry
