#pragma once

#include "shared/core/disk.h"

#include <chrono>

namespace gantry {

/// Keeps other editors out of a folder. It leaves no file behind, and the system lets go of it
/// however the program ends.
class FolderLock {
public:
    /// Waits for whoever holds it, and fails if they keep it too long. A folder that is missing, or
    /// whose file system has no locks, is held by nobody and so does not fail.
    static Result<FolderLock> take(const Path& folder, std::chrono::milliseconds patience);
    /// For reading a file and then replacing it, with no other editor's writing in between.
    static Result<FolderLock> around(const Path& file);

private:
    explicit FolderLock(const Path& folder);

    FileDescriptor folder_;
};

} // namespace gantry
