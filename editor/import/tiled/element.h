#pragma once

#include "shared/core/files.h"

#include <memory>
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

constexpr std::uintmax_t maxMapBytes = std::uintmax_t{256} << 20U;
/// Of elements in XML and values in JSON, not counting cells.
constexpr std::size_t maxParts = 4'000'000;

/// Its content tells XML from JSON, since its name may not.
Result<Element> readElement(const Path& file);

Result<Element> parseXml(const Path& file, const std::string& bytes);
Result<Element> parseJson(const Path& file, std::string bytes);

Problem tooManyParts(const Path& file);

} // namespace gantry::tiled
