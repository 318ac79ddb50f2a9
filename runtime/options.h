#pragma once

#include "shared/play/run.h"

#include <span>

namespace gantry {

constexpr const char* playerName = "gantry-player";

struct PlayerOptions {
    RunRequest run;
    std::optional<Path> screenshot;
    std::optional<Path> record;
    bool headless = false;
    bool json = false;
    bool fullScreen = false;

    /// Whether the player quits at the run's end, rather than when it is told to.
    bool stopsByItself() const { return run.ticks || screenshot || headless || json; }
    /// Whether it is a whole game, with a title screen and saved progress.
    bool hasTitle() const {
        return namesProject(run.path) && !stopsByItself() && !run.level && !run.inputs &&
               !run.replay;
    }
};

/// The options, or the status to exit with when help, the version or a mistake has been printed.
tl::expected<PlayerOptions, int> readOptions(std::span<char*> arguments);

} // namespace gantry
