#pragma once

#include "shared/core/files.h"

#include <chrono>
#include <cstdint>
#include <stop_token>
#include <string>

namespace gantry {

/// The program that turns a model file into a baked model, and the limits that it runs under.
struct Baker {
    Path program = programFolder() / "gantry-bake";
    std::chrono::milliseconds timeLimit = std::chrono::seconds(60);
    std::uint64_t memoryLimit = std::uint64_t{4} << 30U; ///< Bytes of address space.
    std::stop_token stop;                                ///< Ends it early.
};

/// Bakes `model` in a child process, which reads nothing outside `root`, and gives the encoded
/// result. However the child ends, the caller gets a value or a problem.
Result<std::string> runBaker(const Baker& baker, const Path& model, const Path& root);

} // namespace gantry
