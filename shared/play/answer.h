#pragma once

#include "shared/play/run.h"

// How a command ends: its exit status, its output and its messages.

namespace gantry {

enum class ExitStatus : std::uint8_t { Yes, No, BadInput };

struct Answer {
    ExitStatus status = ExitStatus::Yes;
    Record json;
    std::string text; ///< What a person is shown instead of `json`, or empty.
    Problems problems;
};

Answer refusal(Problems problems);
Answer refusal(const Problem& problem);

/// The state of `session`, which is a No if it belies the replay of `run`.
Answer answerOf(const Run& run, const Session& session);

/// As `problems` in JSON.
ValueList toValues(const Problems& problems);

/// To standard error.
void printProblems(const Problems& problems);
/// To standard output.
void printLine(std::string_view line);

/// Prints the problems, then the text or the JSON, which has `problems` unless the answer is Yes.
/// Returns the exit status.
int printAnswer(Answer answer, bool asJson);

} // namespace gantry
