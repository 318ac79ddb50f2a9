#include "shared/replay/replay_names.h"

#include <fmt/format.h>

namespace gantry {

std::string replayName(const Path& file) {
    const Path stem = file.stem();
    return (stem.extension() == ".replay" ? stem.stem() : stem).string();
}

Path freeReplayFile(const Path& folder, std::string_view name) {
    Path file = folder / fmt::format("{}{}", name, replayEnding);
    std::error_code error;
    for (int number = 2; exists(symlink_status(file, error)); ++number) {
        file = folder / fmt::format("{}-{}{}", name, number, replayEnding);
    }
    return file;
}

} // namespace gantry
