#include "editor/ship/ship.h"

#include "editor/ship/archive.h"
#include "editor/ship/game_files.h"
#include "editor/ship/player_files.h"
#include "editor/ship/staging.h"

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

Result<Path> destinationOf(const Project& project, const ShipOptions& options) {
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
    return checkFolderIsOurs(folder)
        .and_then(
            [&] { return options.zip ? checkArchiveIsOurs(archiveOf(folder)) : Result<void>(); })
        .map([&] { return std::move(folder); });
}

Result<void> deliver(const Cargo& cargo, const Path& folder, bool zip, Reporter& report) {
    auto staging = Staging::beside(folder);
    if (!staging) {
        return fail(staging.error());
    }
    const double start = 0.2;
    const double copied = zip ? 0.4 : 1;
    double count = 0;
    for (const auto& [name, file] : cargo) {
        const double share = count++ / static_cast<double>(cargo.size());
        if (auto going = report("Copying files", std::lerp(start, copied, share)); !going) {
            return going;
        }
        if (auto added = staging->add(name, file); !added) {
            return added;
        }
    }
    Result<void> zipped;
    if (zip) {
        zipped = writeArchive(staging->archive(), staging->folder(), cargo, [&](double share) {
            return report("Making the archive", std::lerp(copied, 1.0, share)).has_value();
        });
    }
    // An archive that was cancelled fails too, so the cancellation is asked about first.
    return report("Finishing", 1).and_then([&] { return zipped; }).and_then([&] {
        return staging->commit();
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
    const auto folder = destinationOf(project, options);
    if (!folder) {
        problems.push_back(folder.error());
    }
    if (hasErrors(problems)) {
        return tl::make_unexpected(std::move(problems));
    }
    const std::string executable = executableName(project.file.name);
    const auto delivered =
        report("Finding the libraries", 0.1)
            .and_then([&] { return gatherPlayerFiles(executable, game.imageFormats, problems); })
            .and_then([&](Cargo cargo) {
                cargo.merge(game.cargo);
                return deliver(cargo, *folder, options.zip, report);
            });
    if (!delivered) {
        problems.push_back(delivered.error());
        return tl::make_unexpected(std::move(problems));
    }
    return Shipped{*folder / executable, options.zip ? archiveOf(*folder) : Path(),
                   std::move(problems)};
}

} // namespace gantry
