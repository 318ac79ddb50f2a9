#include "editor/cli/progress_line.h"

#include <fmt/format.h>
#include <unistd.h>

namespace gantry {

void showProgress(std::string_view text) {
    if (isatty(STDERR_FILENO) != 0) {
        // A line that wrapped could not be wiped.
        fmt::print(stderr, "\r\033[K{:.70}", text);
    }
}

} // namespace gantry
