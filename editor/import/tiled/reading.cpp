#include "editor/import/tiled/reading.h"

#include "editor/import/linked_file.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace gantry::tiled {
namespace {

std::optional<double> parseNumber(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" +"), text.size()));
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    double number = 0;
    const auto [rest, error] = std::from_chars(text.begin(), text.end(), number);
    const bool isSound = error == std::errc() && rest == text.end() && std::isfinite(number);
    return isSound ? std::optional(number) : std::nullopt;
}

/// Tiled puts the alpha first, and sometimes leaves out the `#`.
std::optional<Colour> parseTiledColour(std::string_view text) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    const std::size_t alpha = text.size() == 8 ? 2 : 0;
    return parseColour(fmt::format("#{}{}", text.substr(alpha), text.substr(0, alpha)));
}

Value valueOf(const Element& property, std::vector<std::string>* references) {
    const std::string type = property.get("type");
    const std::string* given = property.find("value");
    const std::string text = given ? *given : property.text;
    if (type == "class") {
        return readProperties(property, references);
    }
    if (type == "list") {
        ValueList items;
        for (const Element& item : property.children) {
            items.push_back(valueOf(item, references));
        }
        return items;
    }
    if (type == "bool") {
        return text == "true" || text == "1";
    }
    if (const auto number = parseNumber(text); number && (type == "int" || type == "float")) {
        return *number;
    }
    if (const auto colour = parseTiledColour(text); colour && type == "color") {
        return formatColour(*colour);
    }
    if (type != "object") {
        return text;
    }
    if (text.empty() || text == "0") {
        return "";
    }
    if (references) {
        references->push_back(objectId(text));
    }
    return objectId(text);
}

} // namespace

double Reading::number(const Element& element, std::string_view name, double otherwise, double min,
                       double max) {
    const std::string* text = element.find(name);
    if (!text || text->empty()) {
        return otherwise;
    }
    const auto number = parseNumber(*text);
    if (number && *number >= min && *number <= max) {
        return *number;
    }
    refuse(element,
           fmt::format(R"(The {}'s "{}" is "{:.40}", and must be a number from {} to {}.)",
                       element.name, name, *text, min, max),
           "Correct it in Tiled.");
    return otherwise;
}

int Reading::whole(const Element& element, std::string_view name, int otherwise, int min, int max) {
    const double given = number(element, name, otherwise, min, max);
    if (given != std::floor(given)) {
        refuse(element,
               fmt::format(R"(The {}'s "{}" is {}, and must be a whole number.)", element.name,
                           name, given),
               "Correct it in Tiled.");
    }
    return static_cast<int>(given);
}

bool Reading::flag(const Element& element, std::string_view name, bool otherwise) {
    const std::string text = element.get(name);
    if (text == "true" || text == "false") {
        return text == "true";
    }
    return number(element, name, otherwise ? 1 : 0, 0, 1) != 0;
}

std::optional<Colour> Reading::colour(const Element& element, std::string_view name) {
    const std::string text = element.get(name);
    const auto parsed = parseTiledColour(text);
    if (!parsed && !text.empty()) {
        warn(element,
             fmt::format(R"(The {} "{:.40}" is not a colour, and is left out.)", name, text));
    }
    return parsed;
}

void Reading::refuse(const Problem& problem) {
    if (!failure_) {
        failure_ = problem;
    }
}

void Reading::refuse(const Element& element, std::string message, std::string remedy) {
    refuse(element.blame({.message = std::move(message), .remedy = std::move(remedy)}));
}

void Reading::warn(const Element& element, std::string message, std::string remedy) {
    if (said_.insert(message).second) {
        map.warnings.push_back(element.blame({.message = std::move(message),
                                              .remedy = std::move(remedy),
                                              .severity = Severity::Warning}));
    }
}

std::optional<Element> Reading::load(const Element& user, const Path& file, std::string_view kind) {
    std::error_code error;
    if (!exists(file, error)) {
        warn(user,
             fmt::format("The {} \"{}\" is missing, so placeholders stand in for it.", kind,
                         file.filename().string()),
             fmt::format("Put it at {}, and import again.", file.string()));
        return std::nullopt;
    }
    auto root = readElement(file);
    if (!root) {
        refuse(root.error());
        return std::nullopt;
    }
    if (root->name != kind) {
        refuse(*root, fmt::format("The map uses this as a {}, which it is not.", kind));
        return std::nullopt;
    }
    return std::move(*root);
}

Path linkOf(const Element& element, std::string_view name) {
    return findLinkedFile(element.file->parent_path(), element.get(name));
}

std::string objectId(std::string_view number) {
    return fmt::format("object-{}", number);
}

Record readProperties(const Element& owner, std::vector<std::string>* references) {
    std::vector<Member> members;
    if (const Element* properties = owner.child("properties")) {
        for (const Element& property : properties->children) {
            members.push_back({property.get("name"), valueOf(property, references)});
        }
    }
    return Record(std::move(members));
}

std::string classOf(const Element& element) {
    const std::string named = element.get("class");
    return named.empty() ? element.get("type") : named;
}

} // namespace gantry::tiled
