#pragma once

#include "shared/core/files.h"

#include <optional>
#include <vector>

namespace gantry {

/// A JSON file as people really save them, made strict: UTF-8 with no byte-order mark, and with
/// comments and trailing commas blanked out. Blanking keeps every line and column where it was.
class SourceText {
public:
    /// `name` is what problems call the file.
    SourceText(std::string name, std::string bytes);
    static Result<SourceText> read(const Path& file);

    const std::string& name() const { return name_; }
    std::string_view text() const { return text_; }
    std::optional<std::size_t> firstComment() const { return firstComment_; }

    /// Gives `problem` this file's name, and the line and column of the byte at `offset`.
    Problem at(std::size_t offset, Problem problem) const;

private:
    struct Place {
        int line;
        int column;

        Place after(std::string_view bytes) const;
    };

    void blankExtras();

    std::string name_;
    std::string text_;
    std::optional<std::size_t> firstComment_;
    /// The place at every so many bytes, as far as problems have needed, so that many problems on
    /// one long line cost no more than on short ones.
    mutable std::vector<Place> milestones_{Place{1, 1}};
};

} // namespace gantry
