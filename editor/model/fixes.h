#pragma once

#include "editor/model/open_project.h"
#include "editor/model/transaction.h"

namespace gantry {

/// The edit that mends one problem.
struct Fix {
    std::string label; ///< What it will do, for a button and for the undo step.
    /// In a transaction on the problem's level. If it fails, it has changed nothing.
    std::function<Result<void>(Transaction&)> apply;
};

/// Nothing if the problem needs a person's choice, lies in another file, or has been mended since
/// it was found. It is cheap, and changes nothing.
std::optional<Fix> fixFor(const Problem& problem, const OpenLevel& level, OpenProject& project);

/// Mends all that have a fix, in one undo step. Returns how many it mended, or if none could
/// be, why not.
Result<int> applyFixes(std::span<const Problem> problems, OpenLevel& level, OpenProject& project);

} // namespace gantry
