#include "shared/play/answer.h"

#include "shared/format/json_writer.h"
#include "shared/play/report.h"

#include <iostream>

namespace gantry {

Answer refusal(Problems problems) {
    return {.status = ExitStatus::BadInput, .problems = std::move(problems)};
}

Answer refusal(const Problem& problem) {
    return refusal(Problems{problem});
}

Answer answerOf(const Run& run, const Session& session) {
    Answer answer{.json = reportOf(session), .text = summaryOf(session)};
    if (!session.scriptErrors().empty()) {
        // A shipped game has gone on without those components, as it should.
        answer.status = isShipped() ? ExitStatus::Yes : ExitStatus::No;
        answer.problems = session.scriptErrors();
    } else if (const auto verified = run.verify(session); !verified) {
        answer.status = ExitStatus::No;
        answer.problems.push_back(verified.error());
    }
    return answer;
}

ValueList toValues(const Problems& problems) {
    ValueList values;
    for (const Problem& problem : problems) {
        values.emplace_back(Record{{"severity", severityName(problem.severity)},
                                   {"message", problem.message},
                                   {"remedy", problem.remedy},
                                   {"file", problem.file},
                                   {"line", problem.line},
                                   {"column", problem.column},
                                   {"entity", problem.entity},
                                   {"component", problem.component},
                                   {"field", problem.field},
                                   {"rule", problem.rule}});
    }
    return values;
}

void printProblems(const Problems& problems) {
    for (const Problem& problem : problems) {
        std::cerr << formatProblem(problem) + '\n';
    }
}

void printLine(std::string_view line) {
    std::cout << line << '\n';
}

int printAnswer(Answer answer, bool asJson) {
    printProblems(answer.problems);
    if (asJson) {
        if (answer.status != ExitStatus::Yes) {
            answer.json.set("problems", toValues(answer.problems));
        }
        printLine(toJson(std::move(answer.json)));
    } else if (!answer.text.empty()) {
        printLine(answer.text);
    }
    if (!std::cout.flush()) {
        printProblems({{.message = "Cannot write to standard output."}});
        answer.status = ExitStatus::BadInput;
    }
    return static_cast<int>(answer.status);
}

} // namespace gantry
