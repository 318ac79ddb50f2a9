#pragma once

#include "editor/import/map/source_map.h"
#include "editor/import/tiled/element.h"

#include <set>

namespace gantry::tiled {

/// The most pixels in a position or a size.
constexpr double maxLength = 1e9;
/// As a tileset's file allows.
constexpr int maxTilePixels = 65'536;

/// One map being read. It keeps the first failure and hands back harmless values after it.
class Reading {
public:
    SourceMap map;

    /// An attribute that is left out or empty gives `otherwise`.
    double number(const Element& element, std::string_view name, double otherwise = 0,
                  double min = -maxLength, double max = maxLength);
    int whole(const Element& element, std::string_view name, int otherwise, int min, int max);
    bool flag(const Element& element, std::string_view name, bool otherwise);
    std::optional<Colour> colour(const Element& element, std::string_view name);
    /// One of `choices`, of which the first stands in for any other word.
    std::string_view choice(const Element& element, std::string_view name,
                            std::initializer_list<std::string_view> choices);

    void refuse(const Problem& problem);
    void refuse(const Element& element, std::string message, std::string remedy = {});
    /// Says each thing once.
    void warn(const Element& element, std::string message, std::string remedy = {});
    const std::optional<Problem>& failure() const { return failure_; }

    /// The root of any of Tiled's files.
    Result<Element> read(const Path& file);
    /// The root of a tileset's or a template's file, or nothing if that is missing or refused.
    std::optional<Element> load(const Element& user, const Path& file, std::string_view kind);

private:
    void note(Problem warning);

    std::optional<Problem> failure_;
    std::set<std::string> said_;
};

/// The file that the attribute `name` leads to.
Path linkOf(const Element& element, std::string_view name);

/// A number as Tiled writes it, so that `1.0` names what `1` does. Other text stays as it is.
std::string plainNumber(std::string_view text);

/// The id of the object with Tiled's number.
std::string objectId(std::string_view number);

/// The custom properties of `owner`. The objects that they refer to are added to `references`.
Record readProperties(Reading& reading, const Element& owner,
                      std::vector<std::string>* references = nullptr);

/// Tiled has called it `type`, then `class`, then `type` again.
std::string classOf(const Element& element);

} // namespace gantry::tiled
