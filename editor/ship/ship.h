#pragma once

#include "editor/ship/trial.h"
#include "shared/project/project.h"

#include <functional>

namespace gantry {

struct ShipOptions {
    Path folder;      ///< Missing, empty, or made by an earlier shipGame().
    bool zip = false; ///< Also makes `folder.zip`.
    /// `done` rises from 0 to 1 over the whole job. Returning false cancels it. May be empty.
    std::function<bool(std::string_view step, double done)> progress;
    bool strict = false; ///< A level that no replay wins is an error, not a warning.
};

struct Shipped {
    Path executable;
    Path archive;      ///< Empty unless one was asked for.
    Problems warnings; ///< Those of the trial included.
    Trial trial;
};

/// Makes a folder that plays `project`, as it is saved, on a computer without Gantry or Qt, and
/// runs the project's replays in it.
///
/// Files that someone added to the folder are kept, and a failure or a cancellation leaves it as it
/// was. Safe on any thread, which is also where `progress` is called.
tl::expected<Shipped, Problems> shipGame(const Project& project, const ShipOptions& options);

} // namespace gantry
