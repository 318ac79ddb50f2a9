#include "shared/core/problem.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {

const char* severityName(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

void countMissingAsErrors(Problems& problems) {
    for (Problem& problem : problems) {
        if (problem.missingFile) {
            problem.severity = Severity::Error;
        }
    }
}

bool hasErrors(std::span<const Problem> problems) {
    return std::ranges::find(problems, Severity::Error, &Problem::severity) != problems.end();
}

std::string explain(const Problem& problem) {
    return problem.remedy.empty() ? problem.message : problem.message + " " + problem.remedy;
}

std::string formatProblem(const Problem& problem) {
    std::string place = problem.file;
    if (problem.line > 0) {
        place += fmt::format(":{}", problem.line);
        place += problem.column > 0 ? fmt::format(":{}", problem.column) : "";
    }
    return fmt::format("{}{}{}: {}", place, place.empty() ? "" : ": ",
                       severityName(problem.severity), explain(problem));
}

} // namespace gantry
