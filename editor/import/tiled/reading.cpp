#include "editor/import/tiled/reading.h"

#include "editor/import/linked_file.h"
#include "editor/import/map/property_values.h"
#include "shared/core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace gantry::tiled {
namespace {

/// Tiled puts the alpha first, and sometimes leaves out the `#`.
std::optional<Colour> parseTiledColour(std::string_view text) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    const std::size_t alpha = text.size() == 8 ? 2 : 0;
    return parseColour(fmt::format("#{}{}", text.substr(alpha), text.substr(0, alpha)));
}

std::optional<bool> readFlag(const std::string& text) {
    const std::string word = lowerCase(text);
    if (word == "true" || word == "false") {
        return word == "true";
    }
    const auto number = readNumber(text);
    return number == 0 || number == 1 ? std::optional(number == 1) : std::nullopt;
}

/// Nothing where `text` is no value of that type.
std::optional<Value> scalarOf(const std::string& type, const std::string& text) {
    if (type == "bool") {
        const auto flag = text.empty() ? false : readFlag(text);
        return flag ? std::optional<Value>(*flag) : std::nullopt;
    }
    if (text.empty() || type.empty() || type == "string") {
        return text;
    }
    if (const auto number = readNumber(text); number && (type == "int" || type == "float")) {
        return *number;
    }
    if (const auto colour = parseTiledColour(text); colour && type == "color") {
        return formatColour(*colour);
    }
    return std::nullopt;
}

Value valueOf(Reading& reading, const Element& property, std::vector<std::string>* references) {
    const std::string type = property.get("type");
    const std::string* given = property.find("value");
    const std::string text = given ? *given : property.text;
    if (const std::string custom = property.get("propertytype"); !custom.empty()) {
        reading.warn(property,
                     fmt::format(R"(Properties of the type "{}" keep the values that the map )"
                                 "sets, but not the type's name or its defaults.",
                                 custom),
                     R"(To have the defaults, export with "Resolve object types and properties".)");
    }
    if (type == "class") {
        return readProperties(reading, property, references);
    }
    if (type == "list") {
        ValueList items;
        for (const Element& item : property.children) {
            items.push_back(valueOf(reading, item, references));
        }
        return items;
    }
    if (type == "file") {
        return toValue(NamedFile{property.file->parent_path(), text});
    }
    if (type == "object") {
        const std::string id = text.empty() || readNumber(text) == 0 ? "" : objectId(text);
        if (references && !id.empty()) {
            references->push_back(id);
        }
        return id;
    }
    const auto value = scalarOf(type, text);
    if (!value) {
        reading.warn(
            property,
            fmt::format(R"(The property "{}" is not a valid "{:.40}", and is kept as text.)",
                        property.get("name"), type));
    }
    return value.value_or(text);
}

} // namespace

double Reading::number(const Element& element, std::string_view name, double otherwise, double min,
                       double max) {
    const std::string* text = element.find(name);
    if (!text || text->empty()) {
        return otherwise;
    }
    const auto number = readNumber(*text);
    if (number && *number >= min && *number <= max) {
        return *number;
    }
    if (number > max) {
        refuse(element,
               fmt::format(R"(The {}'s "{}" is {:.40}, which is over the limit of {}.)",
                           element.name, name, *text, max),
               "Correct it in Tiled.");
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
    const auto given = readFlag(text);
    if (!given && !text.empty()) {
        refuse(element,
               fmt::format(R"(The {}'s "{}" is "{:.40}", and must be true or false, or 1 or 0.)",
                           element.name, name, text),
               "Correct it in Tiled.");
    }
    return given.value_or(otherwise);
}

std::string_view Reading::choice(const Element& element, std::string_view name,
                                 std::initializer_list<std::string_view> choices) {
    const std::string text = element.get(name);
    const auto* const found = std::ranges::find(choices, text);
    if (found != choices.end()) {
        return *found;
    }
    if (!text.empty()) {
        warn(element,
             fmt::format(R"(The {} "{:.40}" is not known, so "{}" is used.)", name, text,
                         *choices.begin()),
             didYouMean(text, std::vector<std::string>(choices.begin(), choices.end())));
    }
    return *choices.begin();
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
    if (!said_.contains(message)) {
        note(element.blame({.message = std::move(message), .remedy = std::move(remedy)}));
    }
}

void Reading::note(Problem warning) {
    if (said_.insert(warning.message).second) {
        warning.severity = Severity::Warning;
        map.warnings.push_back(std::move(warning));
    }
}

Result<Element> Reading::read(const Path& file) {
    return readElement(file, [this](Problem warning) { note(std::move(warning)); });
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
    auto root = read(file);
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

std::string plainNumber(std::string_view text) {
    const auto number = readNumber(text);
    return number ? fmt::format("{}", *number) : std::string(text);
}

std::string objectId(std::string_view number) {
    return "object-" + plainNumber(number);
}

Record readProperties(Reading& reading, const Element& owner,
                      std::vector<std::string>* references) {
    const Element* properties = owner.child("properties");
    if (!properties) {
        return {};
    }
    std::vector<Member> members;
    std::set<std::string> names;
    for (const Element& property : properties->children) {
        const std::string name = property.get("name");
        if (names.insert(name).second) {
            members.push_back({name, valueOf(reading, property, references)});
        } else {
            reading.warn(
                property,
                fmt::format(R"(The property "{}" is given twice. The first is used.)", name),
                "Keep the one that you mean.");
        }
    }
    return Record(std::move(members));
}

std::string classOf(const Element& element) {
    const std::string named = element.get("class");
    return named.empty() ? element.get("type") : named;
}

} // namespace gantry::tiled
