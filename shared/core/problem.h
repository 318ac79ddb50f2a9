#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace gantry {

enum class Severity : std::uint8_t { Warning, Error };

/// Something wrong with a user's input: what, where, and what to do about it.
struct Problem {
    std::string message; ///< The cause, as a sentence.
    std::string remedy;  ///< What to do, as a sentence, or empty.
    Severity severity = Severity::Error;
    std::string file;
    int line = 0; ///< From 1; zero when unknown.
    int column = 0;
    std::string entity; ///< The id of the entity at fault, then the names of its part.
    std::string component;
    std::string field;
    /// A placeholder stands in during play, so this is a warning there and an error in a check.
    bool missingFile = false;
    /// Which check found it, such as `missing-companion`, where the editor may have a fix for it.
    std::string rule;
    std::string suggestion; ///< What that fix would use: a component's name, a file's true name.

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

template <class T>
using Result = tl::expected<T, Problem>;

/// The value to return from a function that gives a Result and has failed.
inline tl::unexpected<Problem> fail(Problem problem) {
    return tl::unexpected<Problem>(std::move(problem));
}

/// Marks `problem` as being about a file that a placeholder can stand in for.
inline Problem asMissing(Problem problem) {
    problem.severity = Severity::Warning;
    problem.missingFile = true;
    return problem;
}

const char* severityName(Severity severity);

/// For a check, or for shipping, where a placeholder is not good enough.
void countMissingAsErrors(Problems& problems);

bool hasErrors(std::span<const Problem> problems);

/// The cause and the remedy.
std::string explain(const Problem& problem);

/// As compilers write it: `file:line:column: error: cause remedy`.
std::string formatProblem(const Problem& problem);

} // namespace gantry
