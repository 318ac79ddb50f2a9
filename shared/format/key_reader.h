#pragma once

#include "shared/document/tileset.h"
#include "shared/format/shape.h"

// What the readers of small files share: all but levels and prefabs.

namespace gantry {

/// The most that a place or a size within an image can be.
constexpr int maxPixels = 65'536;
constexpr int maxMilliseconds = 3'600'000;

class KeyReader : public Shape {
public:
    using Shape::Shape;

    /// Gives `object` itself where the key is missing.
    const JsonNode& required(const JsonNode& object, std::string_view key, std::string_view owner);
    /// Refuses `member` unless what it should be `holds`.
    void expect(bool holds, const JsonNode& member, std::string_view wanted,
                std::string remedy = {});
    bool flag(const JsonNode& member);
    PixelPair pair(const JsonNode& member, int min, int max = maxPixels);
    PixelRect rectangle(const JsonNode& member);
    /// The place of its text among `names`.
    std::size_t choice(const JsonNode& member, std::span<const std::string_view> names);
    /// Warns of a key that would name a state but for its letter case.
    void checkStateName(const JsonNode& member);
    /// Moves a key that is none of `known` to `unknown`, with a warning.
    void keep(JsonNode& member, Record& unknown, std::string_view owner,
              std::vector<std::string> known);

private:
    std::vector<int> wholes(const JsonNode& member, std::size_t count, int min, int max);
};

/// Gives what `read(keys, root)` makes of a file of that format.
template <class Read>
auto readKeys(const SourceText& source, FileFormat format, Problems& warnings, Read read) {
    return readJson(source).and_then([&](JsonNode root) {
        KeyReader keys(source);
        keys.takeHeader(root, format);
        auto content = read(keys, root);
        keys.warnOfComments();
        warnings.insert(warnings.end(), keys.warnings().begin(), keys.warnings().end());
        return keys.result(std::move(content));
    });
}

Value toValue(PixelPair pair);
Value toValue(const PixelRect& rectangle);

} // namespace gantry
