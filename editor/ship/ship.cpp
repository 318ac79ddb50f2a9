#include "editor/ship/ship.h"

#include "editor/ship/archive.h"
#include "editor/ship/game_files.h"
#include "editor/ship/launcher.h"
#include "editor/ship/player_files.h"
#include "editor/ship/staging.h"
#include "shared/play/project_replays.h"

#include <cmath>

namespace gantry {
namespace {

/// Passes progress on, and remembers a cancellation.
class Reporter {
public:
    explicit Reporter(const ShipOptions& options) : options_(options) {}

    Result<void> operator()(std::string_view step, double done) {
        isCancelled_ = isCancelled_ || (options_.progress && !options_.progress(step, done));
        if (isCancelled_) {
            return fail({.message = "Shipping was cancelled, and nothing was changed."});
        }
        return {};
    }

private:
    const ShipOptions& options_;
    bool isCancelled_ = false;
};

Result<Path> destinationOf(const Project& project, const ShipOptions& options, Problems& warnings) {
    std::error_code error;
    const Path whole = weakly_canonical(absolute(options.folder, error), error);
    Path folder = whole.has_filename() ? whole : whole.parent_path();
    if (error || !folder.has_filename()) {
        return fail({.message = "The game cannot be shipped to this place.",
                     .remedy = "Choose a new or empty folder.",
                     .file = options.folder.string()});
    }
    if (isInside(project.root, folder)) {
        return fail({.message = "This folder holds the project itself.",
                     .remedy = "Choose a new or empty folder.",
                     .file = folder.string()});
    }
    // An earlier shipping may have been killed with the old game out of its place.
    std::ranges::move(recoverBatches(folder.parent_path()), std::back_inserter(warnings));
    return checkFolderIsOurs(folder)
        .and_then(
            [&] { return options.zip ? checkArchiveIsOurs(archiveOf(folder)) : Result<void>(); })
        .map([&] { return std::move(folder); });
}

/// Where each part of the job starts, as a share of the whole.
struct Milestones {
    double copying;
    double trial;
    double archive;
};

Milestones milestonesOf(const ShipOptions& options) {
    return options.zip ? Milestones{0.2, 0.35, 0.45} : Milestones{0.2, 0.7, 1};
}

Result<Staging> stage(const Cargo& cargo, const Path& folder, Milestones at, Reporter& report) {
    auto staging = Staging::beside(folder);
    if (!staging) {
        return staging;
    }
    double count = 0;
    for (const auto& [name, file] : cargo) {
        const double share = count++ / static_cast<double>(cargo.size());
        if (const auto going = report("Copying files", std::lerp(at.copying, at.trial, share));
            !going) {
            return fail(going.error());
        }
        if (const auto added = staging->add(name, file); !added) {
            return fail(added.error());
        }
    }
    return staging;
}

Result<Trial> prove(const Path& program, const Project& project, const GameFiles& game,
                    Milestones at, Reporter& report) {
    const auto advance = [&](double share) {
        return report("Running the replays", std::lerp(at.trial, at.archive, share));
    };
    Result<Trial> trial = tryShippedGame(program, project, game.levels,
                                         [&](double share) { return advance(share).has_value(); });
    // A trial that was cancelled fails too, so the cancellation is asked about first.
    return advance(1).and_then([&] { return trial; });
}

Result<void> deliver(Staging& staging, const Cargo& cargo, const ShipOptions& options,
                     Reporter& report) {
    Result<void> zipped;
    if (options.zip) {
        const double start = milestonesOf(options).archive;
        zipped = writeArchive(staging.archive(), staging.folder(), cargo, [&](double share) {
            return report("Making the archive", std::lerp(start, 1.0, share)).has_value();
        });
    }
    // So does an archive.
    return report("Finishing", 1).and_then([&] { return zipped; }).and_then([&] {
        return staging.commit();
    });
}

} // namespace

tl::expected<Shipped, Problems> shipGame(const Project& project, const ShipOptions& options) {
    Reporter report(options);
    if (const auto going = report("Checking the levels", 0); !going) {
        return tl::make_unexpected(Problems{going.error()});
    }
    GameFiles game = gatherGameFiles(project);
    Problems& problems = game.problems;
    const auto folder = destinationOf(project, options, problems);
    if (!folder) {
        problems.push_back(folder.error());
    }
    if (hasErrors(problems)) {
        return tl::make_unexpected(std::move(problems));
    }
    const std::string executable = executableName(project.file.name);
    const auto refuse = [&](const Problem& problem) {
        problems.push_back(problem);
        return tl::make_unexpected(std::move(problems));
    };
    const Milestones at = milestonesOf(options);
    auto staging =
        report("Finding the libraries", 0.1)
            .and_then([&] { return gatherPlayerFiles(executable, game.imageFormats, problems); })
            .and_then([&](Cargo cargo) {
                cargo[launcherOf(executable)] = {launcherText(project.file.name, executable), true};
                cargo.merge(game.cargo);
                game.cargo = std::move(cargo);
                return stage(game.cargo, *folder, at, report);
            });
    if (!staging) {
        return refuse(staging.error());
    }
    const auto trial = prove(staging->folder() / executable, project, game, at, report);
    if (!trial) {
        return refuse(trial.error());
    }
    for (const Problem& warning : trial->warnings) {
        problems.push_back(warning);
        if (options.strict && warning.rule == noProofRule) {
            problems.back().severity = Severity::Error;
        }
    }
    if (hasErrors(problems)) {
        return tl::make_unexpected(std::move(problems));
    }
    if (const auto delivered = deliver(*staging, game.cargo, options, report); !delivered) {
        return refuse(delivered.error());
    }
    return Shipped{*folder / executable, options.zip ? archiveOf(*folder) : Path(),
                   std::move(problems), *trial};
}

} // namespace gantry
