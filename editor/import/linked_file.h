#pragma once

#include "shared/core/files.h"

namespace gantry {

/// The file that a document in `folder` means by `written`, which may have another system's
/// separators, letter case or folders. Where none is found, where it should have been.
Path findLinkedFile(const Path& folder, std::string_view written);

/// Whether `file` can have come with `document`: it lies in its folder or below, once links are
/// followed, and is not hidden there. Any other may be private to this computer.
bool cameWith(const Path& document, const Path& file);

} // namespace gantry
