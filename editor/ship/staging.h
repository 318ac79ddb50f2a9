#pragma once

#include "editor/ship/cargo.h"
#include "shared/project/file_batch.h"

namespace gantry {

/// Fails unless `folder` is missing, empty or was made by a Staging.
Result<void> checkFolderIsOurs(const Path& folder);

/// A game being built in a hidden folder beside its destination, which only commit() touches.
class Staging {
public:
    /// `destination` is absolute, and free of links.
    static Result<Staging> beside(const Path& destination);

    /// Where the game is built. It has the destination's name.
    Path folder() const;
    /// Where its archive goes, if it is to have one.
    Path archive() const;

    Result<void> add(const Path& name, const CargoFile& file);
    /// Puts the game and any archive in place, with the files that were added to the old game.
    Result<void> commit();

private:
    explicit Staging(Path destination);

    Path destination_;
    FileBatch batch_;
    std::vector<Path> added_;
};

/// The archive that goes with `folder`: `game.zip` beside `game`.
Path archiveOf(const Path& folder);

} // namespace gantry
