#include "editor/cli/commands.h"
#include "editor/merge/file_merge.h"

namespace gantry {

Answer mergeCommand(const Arguments& arguments) {
    const Path shownAs = arguments.shownAs.value_or(arguments.path);
    auto merge = mergeFiles({arguments.base, arguments.path, arguments.theirs}, shownAs);
    if (!merge) {
        return refusal(merge.error());
    }
    Problems problems = std::move(merge->warnings);
    std::ranges::copy(merge->conflicts, std::back_inserter(problems));
    return {.status = merge->conflicts.empty() ? ExitStatus::Yes : ExitStatus::No,
            .json = {{"file", shownAs.string()},
                     {"conflicts", static_cast<std::int64_t>(merge->conflicts.size())},
                     {"problems", toValues(problems)}},
            .problems = problems};
}

} // namespace gantry
