#pragma once

#include "shared/core/files.h"

#include <functional>
#include <memory>
#include <optional>
#include <vector>

// Tiled's maps, tilesets and templates come as XML or JSON, in any mix. Both are read into the
// elements of the XML form, so that what they mean is worked out once.

namespace gantry::tiled {

struct Element {
    std::string name;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<Element> children;
    std::string text; ///< A layer's uncompressed cells are here as CSV, however they were written.
    std::shared_ptr<const Path> file;
    int line = 0;
    int column = 0;

    /// Null where there is none.
    const std::string* find(std::string_view attribute) const;
    const Element* child(std::string_view wanted) const;
    /// Empty where there is none.
    std::string get(std::string_view attribute) const;
    /// `problem`, with this element's place.
    Problem blame(Problem problem) const;
};

/// Is told of what was read in spite of a doubt, or left out.
using Warn = std::function<void(Problem)>;

/// Its content tells XML from JSON, since its name may not.
Result<Element> readElement(const Path& file, const Warn& warn);

bool isXml(std::string_view bytes);
/// Empty if the text breaks off before it.
std::string rootNameOf(std::string_view xml);

Result<Element> parseXml(const Path& file, std::string_view bytes);
Result<Element> parseJson(const Path& file, std::string bytes, const Warn& warn);

/// Reads `1`, `1.0` and `1e0` in any locale. A decimal comma is no number here.
std::optional<double> readNumber(std::string_view text);

} // namespace gantry::tiled
