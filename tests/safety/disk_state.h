#pragma once

#include "tests/support/scratch.h"

#include <QRegularExpression>
#include <QStringList>

namespace gantry::test {

/// A line for each file, link and hidden folder, with its content. A project's random id is left
/// out.
inline QStringList stateOf(const Path& folder) {
    static const QRegularExpression id(R"("id": "[0-9a-f]{16}")");
    QStringList lines;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        const std::string name = entry.path().lexically_relative(folder);
        if (entry.is_symlink()) {
            lines << QString::fromStdString(name + " -> " + read_symlink(entry).string());
        } else if (entry.is_regular_file()) {
            // A copy that was killed as it began can be read only by root.
            const std::string content = readFile(entry).value_or("(unreadable)");
            lines << QString::fromStdString(name + ": " + content).remove(id);
        } else if (name.starts_with('.')) {
            lines << QString::fromStdString(name);
        }
    }
    lines.sort();
    return lines;
}

} // namespace gantry::test
