#include "editor/import/tiled/element.h"

#include "editor/import/tiled/vocabulary.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace gantry::tiled {

const std::string* Element::find(std::string_view attribute) const {
    const auto found =
        std::ranges::find(attributes, attribute, &std::pair<std::string, std::string>::first);
    return found == attributes.end() ? nullptr : &found->second;
}

const Element* Element::child(std::string_view wanted) const {
    const auto found = std::ranges::find(children, wanted, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

std::string Element::get(std::string_view attribute) const {
    const std::string* value = find(attribute);
    return value ? *value : std::string();
}

Problem Element::blame(Problem problem) const {
    problem.file = file ? file->string() : std::string();
    problem.line = line;
    problem.column = column;
    return problem;
}

bool isXml(std::string_view bytes) {
    using namespace std::string_view_literals;
    // White space and byte-order marks, in UTF-8 or UTF-16.
    const std::size_t first = bytes.find_first_not_of(" \t\r\n\0\xef\xbb\xbf\xfe\xff"sv);
    return first != std::string_view::npos && bytes[first] == '<';
}

Result<Element> readElement(const Path& file, const Warn& warn) {
    auto root = readFile(file).and_then([&](std::string bytes) {
        return isXml(bytes) ? parseXml(file, bytes) : parseJson(file, std::move(bytes), warn);
    });
    if (root) {
        vet(*root, warn);
    }
    return root;
}

std::optional<double> readNumber(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" +"), text.size()));
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    double number = 0;
    const auto [rest, error] = std::from_chars(text.begin(), text.end(), number);
    const bool isSound = error == std::errc() && rest == text.end() && std::isfinite(number);
    return isSound ? std::optional(number) : std::nullopt;
}

} // namespace gantry::tiled
