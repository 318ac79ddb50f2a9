#pragma once

#include "shared/core/files.h"

#include <fstream>

namespace gantry {

/// A file in pieces, for when it is too large to hold.
class FilePieces {
public:
    explicit FilePieces(const Path& file) {
        // Opening a pipe would wait for its other end.
        if (std::error_code error; is_regular_file(file, error)) {
            stream_.open(file, std::ios::binary);
        }
    }

    /// Empty at the end, and from a failure on. It is valid until the next call.
    std::string_view next(std::size_t most = std::size_t{1} << 16U) {
        piece_.resize(most);
        stream_.read(piece_.data(), static_cast<std::streamsize>(most));
        return {piece_.data(), static_cast<std::size_t>(stream_.gcount())};
    }

    /// Whether the end was reached without a failure.
    bool isFinished() const { return stream_.is_open() && stream_.eof() && !stream_.bad(); }

private:
    std::ifstream stream_;
    std::string piece_;
};

} // namespace gantry
