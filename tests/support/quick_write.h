#pragma once

#include "shared/core/files.h"

#include <fstream>

namespace gantry::test {

/// Writes a file without waiting for the disk, for a test that writes thousands.
inline Path quickWrite(const Path& file, std::string_view bytes) {
    remove(file); // A file system may flush a file that is cut to nothing and written again.
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

} // namespace gantry::test
