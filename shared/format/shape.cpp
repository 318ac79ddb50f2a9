#include "shared/format/shape.h"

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
        refuse(root.offset,
               fmt::format("This is not a {} file: it has no \"format\".", format.name),
               fmt::format(R"(One starts with {{"format": "{}", "version": {}}}.)", format.name,
                           format.version));
    } else if (text(*name) != format.name) {
        refuse(
            name->offset,
            fmt::format(R"(The format is "{}", where "{}" is needed.)", text(*name), format.name),
            "Check that this is the file you meant.");
    } else if (!version) {
        refuse(root.offset, "The file has no \"version\".",
               fmt::format("Add \"version\": {}.", format.version));
    } else if (const int number = whole(*version, 1, std::numeric_limits<int>::max());
               number > format.version) {
        refuse(version->offset,
               fmt::format("The file is version {}, which is newer than this Gantry reads ({}).",
                           number, format.version),
               "Update Gantry to open it.");
    }
}

bool Shape::require(bool holds, const JsonNode& node, std::string_view what,
                    std::string_view wanted) {
    if (!holds) {
        const std::string subject =
            what.empty() ? fmt::format("\"{}\"", node.key) : std::string(what);
        refuse(node.offset,
               fmt::format("{} must be {}, not {}.", subject, wanted,
                           node.value.number() ? toJson(node.value) : node.value.kindName()));
    }
    return holds;
}

bool Shape::isObject(const JsonNode& node, std::string_view what) {
    return require(node.isObject(), node, what, "an object in { }");
}

bool Shape::isList(const JsonNode& node, std::string_view what) {
    return require(node.isList(), node, what, "a list in [ ]");
}

std::string Shape::text(const JsonNode& node, std::string_view what) {
    const auto* found = node.value.as<std::string>();
    require(found != nullptr, node, what, "text in quotes");
    return found ? *found : std::string();
}

std::string Shape::optionalText(const JsonNode& node) {
    return node.value.isNull() ? std::string() : text(node);
}

double Shape::number(const JsonNode& node, double min, double max, std::string_view what) {
    const double found = node.value.number().value_or(std::numeric_limits<double>::infinity());
    return require(found >= min && found <= max, node, what,
                   fmt::format("a number from {} to {}", min, max))
               ? found
               : min;
}

int Shape::whole(const JsonNode& node, int min, int max, std::string_view what) {
    const bool isWhole =
        require(node.value.as<std::int64_t>() != nullptr, node, what, "a whole number");
    return isWhole ? static_cast<int>(number(node, min, max, what)) : min;
}

void Shape::refuse(std::size_t offset, std::string message, std::string remedy) {
    if (!failure_) {
        failure_ = source_.at(offset, {.message = std::move(message), .remedy = std::move(remedy)});
    }
}

void Shape::warn(std::size_t offset, std::string message, std::string remedy) {
    warnings_.push_back(source_.at(offset, {.message = std::move(message),
                                            .remedy = std::move(remedy),
                                            .severity = Severity::Warning}));
}

} // namespace gantry
