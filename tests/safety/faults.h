#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

// Makes chosen calls to the C library go wrong: each one that opens, writes, syncs, closes, locks,
// links, renames or removes a file or a folder, or changes its owner or mode.

namespace gantry::test {

enum class Fault : std::uint8_t { FailsOnce, KeepsFailing, Kills };

struct Trouble {
    Fault fault = Fault::FailsOnce;
    /// As on FAT or NFS, there are no unnamed files, hard links or renames that never replace.
    bool isPlainDisk = false;
    int step = -1; ///< Which call it strikes, from zero.
};

struct Attempt {
    bool hasSucceeded = false;
    /// Such as "fsync /a/b" or "rename /to". Those of a process that was killed are not known.
    std::vector<std::string> calls;
};

/// A kill is a real SIGKILL, of a forked copy of this process. Ends the test if it does not strike.
Attempt attemptWith(const Trouble& trouble, const std::function<bool()>& action);

} // namespace gantry::test
