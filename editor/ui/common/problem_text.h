#pragma once

#include "editor/ui/common/user_text.h"
#include "shared/core/problem.h"

namespace gantry {

/// For a dialog: what is wrong and what to do, and then on a line of its own where.
inline QString problemText(const Problem& problem) {
    QString text = toQt(explain(problem));
    if (!problem.file.empty()) {
        text += '\n' + homeRelative(problem.file);
        text += problem.line > 0 ? QString(":%1").arg(problem.line) : QString();
        text += problem.column > 0 ? QString(":%1").arg(problem.column) : QString();
    }
    return text;
}

} // namespace gantry
