#pragma once

#include "shared/core/problem.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace gantry {

using Path = std::filesystem::path;

/// The largest file that is read, far above any real level or asset.
constexpr std::uintmax_t maxFileBytes = std::uintmax_t{1} << 30U;

Result<std::string> readFile(const Path& path);

/// Replaces `path` in one step, so that a crash or a full disk leaves the old file whole. Keeps
/// the file's permissions, and writes through a symbolic link rather than over it.
Result<void> writeFileAtomically(const Path& path, std::string_view bytes);

/// Makes `path` and its parents, if they are missing.
Result<void> makeFolders(const Path& path);

/// Whether `path` is `folder` or lies below it, once links and `..` are followed.
bool isInside(const Path& path, const Path& folder);

/// The folder that holds the running program.
Path programFolder();

} // namespace gantry
