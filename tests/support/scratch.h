#pragma once

#include "shared/core/files.h"

#include <QTemporaryDir>

#include <map>
#include <stdexcept>

namespace gantry::test {

/// The value of a result that a test relies on. A failure ends the test with its message.
template <class T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(formatProblem(result.error()));
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// Every file and folder below `folder`, by its path from there, with its bytes.
inline std::map<std::string, std::string> contentsOf(const Path& folder) {
    std::map<std::string, std::string> all;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        all[entry.path().lexically_relative(folder)] =
            entry.is_directory() ? "" : must(readFile(entry.path()));
    }
    return all;
}

/// A folder that is removed, with everything in it, when the test ends.
class Scratch {
public:
    Path path() const { return folder_.path().toStdString(); }
    Path operator/(const Path& relative) const { return path() / relative; }

    Path write(const Path& relative, std::string_view bytes) const {
        Path file = path() / relative;
        must(makeFolders(file.parent_path()));
        must(writeFileAtomically(file, bytes));
        return file;
    }

private:
    QTemporaryDir folder_;
};

} // namespace gantry::test
