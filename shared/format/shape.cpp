#include "shared/format/shape.h"

#include "shared/core/text.h"
#include "shared/schema/quoting.h"

#include <fmt/format.h>

#include <limits>
#include <utility>

namespace gantry {

void writeHeader(JsonWriter& writer, FileFormat format) {
    writer.member("format", std::string(format.name));
    writer.member("version", format.version);
}

void Shape::takeHeader(JsonNode& root, FileFormat format) {
    const std::optional<Problem> earlier = std::exchange(failure_, {});
    checkHeader(root, format);
    if (failure_) {
        root.children.clear();
        return;
    }
    failure_ = earlier;
    std::erase_if(root.children, [](const JsonNode& member) {
        return member.key == "format" || member.key == "version";
    });
}

void Shape::checkHeader(const JsonNode& root, FileFormat format) {
    const JsonNode* name = root.find("format");
    const JsonNode* version = root.find("version");
    if (!name) {
        refuseMissing(root, "format",
                      fmt::format("This is not a {} file: it has no \"format\".", format.name),
                      fmt::format(R"(One starts with {{"format": "{}", "version": {}}}.)",
                                  format.name, format.version));
    } else if (text(*name) != format.name) {
        refuse(
            name->offset,
            fmt::format(R"(The format is "{}", where "{}" is needed.)", text(*name), format.name),
            lowerCase(text(*name)) == format.name ? fmt::format("Did you mean \"{}\"?", format.name)
                                                  : "Check that this is the file you meant.");
    } else if (!version) {
        refuseMissing(root, "version", "The file has no \"version\".",
                      fmt::format("Add \"version\": {}.", format.version));
    } else if (const int number = whole(*version, 1, std::numeric_limits<int>::max());
               number > format.version) {
        refuse(version->offset,
               fmt::format("The file is version {}, which is newer than this Gantry reads ({}).",
                           number, format.version),
               "Update Gantry to open it.");
    }
}

void Shape::refuseKind(const JsonNode& node, std::string_view what, std::string_view wanted,
                       std::string remedy) {
    const std::string subject = what.empty() ? fmt::format("\"{}\"", node.key) : std::string(what);
    refuse(node.offset,
           fmt::format("{} must be {}, not {}.", subject, wanted,
                       node.value.number() ? toJson(node.value) : node.value.kindName()),
           std::move(remedy));
}

bool Shape::isObject(const JsonNode& node, std::string_view what) {
    if (!node.isObject()) {
        refuseKind(node, what, "an object in { }");
    }
    return node.isObject();
}

bool Shape::isList(const JsonNode& node, std::string_view what) {
    if (!node.isList()) {
        refuseKind(node, what, "a list in [ ]");
    }
    return node.isList();
}

std::string Shape::text(const JsonNode& node, std::string_view what) {
    if (const auto* found = node.value.as<std::string>()) {
        return *found;
    }
    refuseKind(node, what, "text in quotes", quotedNumber(node.value));
    return {};
}

std::string Shape::optionalText(const JsonNode& node) {
    return node.value.isNull() ? std::string() : text(node);
}

double Shape::number(const JsonNode& node, double min, double max, std::string_view what) {
    if (const auto found = node.value.number(); found && *found >= min && *found <= max) {
        return *found;
    }
    refuseKind(node, what, fmt::format("a number from {} to {}", min, max),
               unquotedNumber(node.value));
    return min;
}

int Shape::whole(const JsonNode& node, int min, int max, std::string_view what) {
    // Whatever is out of range is told the range, even where it is too large to be held whole.
    const std::optional<double> found = node.value.number();
    if (node.value.as<std::int64_t>() || (found && (*found < min || *found > max))) {
        return static_cast<int>(number(node, min, max, what));
    }
    refuseKind(node, what, "a whole number", unquotedNumber(node.value));
    return min;
}

void Shape::refuse(std::size_t offset, std::string message, std::string remedy) {
    refuse(offset, Problem{.message = std::move(message), .remedy = std::move(remedy)});
}

void Shape::refuse(std::size_t offset, Problem problem) {
    if (!failure_) {
        failure_ = source_.at(offset, std::move(problem));
    }
}

void Shape::refuseMissing(const JsonNode& object, std::string_view key, std::string message,
                          std::string remedy) {
    const std::array wanted{std::string(key)};
    for (const JsonNode& member : object.children) {
        if (const std::string guess = didYouMean(member.key, wanted);
            member.key != key && !guess.empty()) {
            refuse(member.keyOffset, std::move(message), guess);
            return;
        }
    }
    refuse(object.offset, std::move(message), std::move(remedy));
}

void Shape::warnOfComments() {
    if (const auto comment = source_.firstComment()) {
        warn(*comment, "The file has comments, which saving will drop.",
             "Put notes in a key of your own, which is kept.");
    }
}

void Shape::warn(std::size_t offset, std::string message, std::string remedy) {
    warnings_.push_back(source_.at(offset, {.message = std::move(message),
                                            .remedy = std::move(remedy),
                                            .severity = Severity::Warning}));
}

} // namespace gantry
