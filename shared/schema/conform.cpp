#include "shared/schema/conform.h"

#include "shared/core/colour.h"
#include "shared/core/rules.h"
#include "shared/core/spelling.h"
#include "shared/core/text.h"
#include "shared/schema/quoting.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace gantry {
namespace {

/// Conforms the values of one field, and words what is wrong with them.
class FieldCheck {
public:
    FieldCheck(const Field& field, const std::string& path, Problems& problems)
        : field_(field), path_(path), problems_(problems) {}

    Value run(const Value& given) {
        switch (field_.kind) {
        case FieldKind::Bool:
            return given.as<bool>()
                       ? given
                       : refuse("true or false", given.kindName(), unquotedFlag(given));
        case FieldKind::Int:
        case FieldKind::Number:
            return number(given, field_.defaultValue);
        case FieldKind::Vec2:
        case FieldKind::Vec3:
            return vector(given);
        case FieldKind::Colour:
            return colour(given);
        case FieldKind::Enum:
            return choice(given);
        case FieldKind::Asset:
            return field_.choices.empty() || namesJsonFile(given) ? text(given) : choice(given);
        case FieldKind::Text:
        case FieldKind::Entity:
            return text(given);
        case FieldKind::List:
            return list(given);
        case FieldKind::Record:
            break;
        }
        const auto* record = given.as<Record>();
        return record ? conform(field_.parts, *record, path_, problems_)
                      : refuse("an object", given.kindName());
    }

private:
    void report(Severity severity, const std::string& what, std::string remedy) {
        problems_.push_back({.message = fmt::format("{} {}.", path_, what),
                             .remedy = std::move(remedy),
                             .severity = severity,
                             .rule = rules::badValue});
    }

    Value refuse(std::string_view wanted, std::string_view found, std::string remedy = {}) {
        report(Severity::Error, fmt::format("must be {}, not {}", wanted, found),
               std::move(remedy));
        return field_.defaultValue;
    }

    static bool namesJsonFile(const Value& given) {
        const auto* text = given.as<std::string>();
        return text && lowerCase(*text).ends_with(".json");
    }

    static std::string shown(const Value& given) {
        const auto* text = given.as<std::string>();
        return text ? fmt::format("\"{}\"", *text) : given.kindName();
    }

    Value number(const Value& given, const Value& fallback) {
        std::optional<double> read = given.number();
        // A comma in a file could be a thousands separator, so it is not guessed at.
        if (const auto* text = given.as<std::string>();
            text && text->find(',') == std::string::npos) {
            read = parseNumber(*text);
            if (read) {
                report(Severity::Warning, fmt::format("has its number {} in quotes", *read),
                       "Remove the quotes.");
            }
        }
        const bool whole = field_.kind == FieldKind::Int;
        if (!read || (whole && std::trunc(*read) != *read)) {
            refuse(whole ? "a whole number" : "a number",
                   read ? fmt::format("{}", *read) : shown(given),
                   read ? "" : unquotedNumber(given));
            return fallback;
        }
        const double kept = std::clamp(*read, field_.notes.min, field_.notes.max);
        if (kept != *read) {
            report(Severity::Warning,
                   fmt::format("is {}, which is out of range, so {} is used", *read, kept),
                   fmt::format("Give a value from {} to {}.", field_.notes.min, field_.notes.max));
        }
        return kept;
    }

    Value vector(const Value& given) {
        ValueList result = *field_.defaultValue.as<ValueList>();
        const auto* items = given.as<ValueList>();
        if (!items || items->size() < 2 || items->size() > result.size()) {
            return refuse(result.size() == 2 ? "[x, y]" : "[x, y, z]",
                          items ? "a list of " + counted(items->size(), "item") : shown(given));
        }
        if (items->size() < result.size()) {
            report(Severity::Warning,
                   fmt::format("has no z, so {} is used", result.back().number().value_or(0)),
                   "Write it as [x, y, z].");
        }
        for (std::size_t axis = 0; axis < items->size(); ++axis) {
            result[axis] = number((*items)[axis], result[axis]);
        }
        return result;
    }

    Value colour(const Value& given) {
        const auto* text = given.as<std::string>();
        const auto parsed = text ? parseColour(*text) : std::nullopt;
        return parsed ? formatColour(*parsed)
                      : refuse("a colour such as \"#ff8800\"", shown(given));
    }

    Value choice(const Value& given) {
        const auto* text = given.as<std::string>();
        if (text && std::ranges::find(field_.choices, *text) != field_.choices.end()) {
            return given;
        }
        return refuse(fmt::format("one of \"{}\"", fmt::join(field_.choices, "\", \"")),
                      shown(given), text ? didYouMean(*text, field_.choices) : "");
    }

    Value text(const Value& given) {
        if (given.isNull()) {
            return "";
        }
        return given.as<std::string>()
                   ? given
                   : refuse("text in quotes", given.kindName(), quotedNumber(given));
    }

    Value list(const Value& given) {
        const auto* items = given.as<ValueList>();
        if (!items) {
            return refuse("a list", given.kindName());
        }
        ValueList result;
        for (const Value& item : *items) {
            const std::string itemPath = fmt::format("{}[{}]", path_, result.size());
            result.push_back(conform(field_.item(), item, itemPath, problems_));
        }
        return result;
    }

    const Field& field_;
    const std::string& path_;
    Problems& problems_;
};

Problem ignoredField(std::span<const Field> fields, const std::string& name,
                     const std::string& path) {
    if (findField(fields, name)) {
        return {.message = fmt::format(
                    "{}.{} is set by the game as it plays, so this value is ignored.", path, name),
                .remedy = "Remove it.",
                .severity = Severity::Warning,
                .rule = rules::unknownField};
    }
    std::vector<std::string> names;
    for (const Field& field : fields) {
        names.push_back(field.name);
    }
    return {.message =
                fmt::format("{} has no field \"{}\"; it is kept but does nothing.", path, name),
            .remedy = didYouMean(name, names),
            .severity = Severity::Warning,
            .rule = rules::unknownField,
            .suggestion = nearestName(name, names)};
}

} // namespace

Value conform(const Field& field, const Value& given, const std::string& path, Problems& problems) {
    return FieldCheck(field, path, problems).run(given);
}

Record conform(std::span<const Field> fields, const Record& given, const std::string& path,
               Problems& problems) {
    std::vector<Member> result;
    result.reserve(fields.size());
    for (const auto& [name, value] : given) {
        const std::size_t earlier = problems.size();
        if (const Field* field = findField(fields, name); field && !field->notes.state) {
            result.push_back(
                {name, conform(*field, value, fmt::format("{}.{}", path, name), problems)});
        } else {
            problems.push_back(ignoredField(fields, name, path));
        }
        for (Problem& problem : std::span(problems).subspan(earlier)) {
            problem.field = name;
        }
    }
    for (const Field& field : fields) {
        if (field.notes.state || !given.contains(field.name)) {
            result.push_back({field.name, field.defaultValue});
        }
    }
    return Record(std::move(result));
}

std::optional<double> parseNumber(std::string_view text) {
    std::string plain(text);
    std::ranges::replace(plain, ',', '.');
    double number = 0;
    const char* end = plain.data() + plain.size();
    const auto [stop, error] = std::from_chars(plain.data(), end, number);
    const bool whole = error == std::errc{} && stop == end && std::isfinite(number);
    return whole ? std::optional(number) : std::nullopt;
}

} // namespace gantry
