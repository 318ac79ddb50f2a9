#include "shared/schema/field.h"

#include "shared/core/colour.h"
#include "shared/core/entity.h"
#include "shared/core/geometry.h"
#include "shared/schema/conform.h"
#include "shared/schema/constants.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace gantry {
namespace {

/// Enough for every kind of field.
constexpr std::size_t fieldAlignment = alignof(Fixed);

struct Blank {
    std::size_t size;
    Value value;
};

Blank blankOf(Field& field) {
    const double zero = std::clamp(0.0, field.notes.min, field.notes.max);
    switch (field.kind) {
    case FieldKind::Bool:
        return {sizeof(bool), false};
    case FieldKind::Int:
    case FieldKind::Number:
        return {sizeof(Fixed), zero};
    case FieldKind::Vec2:
        return {sizeof(Vec2), ValueList{zero, zero}};
    case FieldKind::Vec3:
        return {sizeof(Vec3), ValueList{zero, zero, zero}};
    case FieldKind::Colour:
        return {sizeof(Colour), formatColour({})};
    case FieldKind::Enum:
        return {sizeof(std::uint8_t), field.choices.at(0)};
    case FieldKind::Text:
    case FieldKind::Asset:
        return {sizeof(Text), ""};
    case FieldKind::Entity:
        return {sizeof(Entity), ""};
    case FieldKind::List:
        field.parts.at(0).name = field.name;
        layOut(field.parts);
        return {sizeof(Text), ValueList{}};
    case FieldKind::Record:
        break;
    }
    const std::size_t size = layOut(field.parts);
    Record defaults;
    for (const Field& part : field.parts) {
        defaults.set(part.name, part.defaultValue);
    }
    return {size, std::move(defaults)};
}

/// Storing a value trusts it to be complete and of the right kind, and that goes for defaults too.
Value conformDefault(const Field& field, const Value& given) {
    Problems problems;
    Value result = conform(field, given, "The default of " + field.name, problems);
    if (hasErrors(problems)) {
        throw std::invalid_argument(
            std::ranges::find(problems, Severity::Error, &Problem::severity)->message);
    }
    return result;
}

void visitValue(const Field& field, Value& value, FieldKind kind, const ReferenceVisitor& visit) {
    if (auto* text = value.as<std::string>(); text && field.kind == kind && !text->empty()) {
        if (std::ranges::count(field.choices, *text) == 0) {
            visit(field, *text);
        }
    } else if (auto* items = value.as<ValueList>(); items && field.kind == FieldKind::List) {
        for (Value& item : *items) {
            visitValue(field.item(), item, kind, visit);
        }
    } else if (auto* record = value.as<Record>(); record && field.kind == FieldKind::Record) {
        visitReferences(field.parts, *record, kind, visit);
    }
}

} // namespace

const Field* findField(std::span<const Field> fields, std::string_view name) {
    const auto found = std::ranges::find(fields, name, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

std::size_t layOut(std::span<Field> fields) {
    std::size_t end = 0;
    for (Field& field : fields) {
        Blank blank = blankOf(field);
        field.offset = end;
        field.size = blank.size;
        if (const Value given = std::exchange(field.defaultValue, std::move(blank.value));
            !given.isNull()) {
            field.defaultValue = conformDefault(field, given);
        }
        end += (blank.size + fieldAlignment - 1) / fieldAlignment * fieldAlignment;
    }
    return std::max(end, fieldAlignment);
}

void visitReferences(std::span<const Field> fields, Record& values, FieldKind kind,
                     const ReferenceVisitor& visit) {
    for (const Field& field : fields) {
        if (Value* value = values.find(field.name)) {
            visitValue(field, *value, kind, visit);
        }
    }
}

} // namespace gantry
