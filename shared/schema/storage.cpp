#include "shared/schema/storage.h"

#include "shared/core/colour.h"
#include "shared/schema/bytes.h"

#include <algorithm>

namespace gantry {
namespace {

Fixed toFixed(const Value& value) {
    return Fixed::fromDouble(value.number().value_or(0));
}

template <class Visit>
void eachItem(const Field& list, const std::byte* place, const Constants& constants, Visit visit) {
    const auto bytes = std::as_bytes(std::span(constants[load<Text>(place)]));
    for (std::size_t start = 0; start < bytes.size(); start += list.item().size) {
        visit(&bytes[start]);
    }
}

Text storeList(const Field& field, const ValueList& items, Constants& constants,
               const EntityById& entityById) {
    std::string bytes(items.size() * field.item().size, '\0');
    std::byte* next = std::as_writable_bytes(std::span(bytes)).data();
    for (const Value& item : items) {
        storeField(field.item(), item, next, constants, entityById);
        next += field.item().size;
    }
    return constants.add(bytes);
}

} // namespace

void storeField(const Field& field, const Value& value, std::byte* base, Constants& constants,
                const EntityById& entityById) {
    std::byte* place = base + field.offset;
    const auto* text = value.as<std::string>();
    switch (field.kind) {
    case FieldKind::Bool:
        store(place, *value.as<bool>());
        break;
    case FieldKind::Int:
        store(place, static_cast<std::int32_t>(value.number().value_or(0)));
        break;
    case FieldKind::Number:
        store(place, toFixed(value));
        break;
    case FieldKind::Vec2:
    case FieldKind::Vec3:
        for (const Value& axis : *value.as<ValueList>()) {
            store(place, toFixed(axis));
            place += sizeof(Fixed);
        }
        break;
    case FieldKind::Colour:
        store(place, parseColour(*text).value_or(Colour{}));
        break;
    case FieldKind::Enum:
        store(place, static_cast<std::uint8_t>(std::ranges::find(field.choices, *text) -
                                               field.choices.begin()));
        break;
    case FieldKind::Text:
    case FieldKind::Asset:
        store(place, constants.add(*text));
        break;
    case FieldKind::Entity:
        store(place, entityById && !text->empty() ? entityById(*text) : Entity{});
        break;
    case FieldKind::List:
        store(place, storeList(field, *value.as<ValueList>(), constants, entityById));
        break;
    case FieldKind::Record:
        for (const Field& part : field.parts) {
            storeField(part, *value.as<Record>()->find(part.name), place, constants, entityById);
        }
        break;
    }
}

Value loadField(const Field& field, const std::byte* base, const Constants& constants,
                const IdOfEntity& idOf) {
    const std::byte* place = base + field.offset;
    const auto number = [&](std::size_t index) {
        return shortestDecimal(load<Fixed>(place + index * sizeof(Fixed)));
    };
    switch (field.kind) {
    case FieldKind::Bool:
        return load<bool>(place);
    case FieldKind::Int:
        return load<std::int32_t>(place);
    case FieldKind::Number:
        return number(0);
    case FieldKind::Vec2:
        return ValueList{number(0), number(1)};
    case FieldKind::Vec3:
        return ValueList{number(0), number(1), number(2)};
    case FieldKind::Colour:
        return formatColour(load<Colour>(place));
    case FieldKind::Enum:
        return field.choices.at(load<std::uint8_t>(place));
    case FieldKind::Text:
    case FieldKind::Asset:
        return std::string(constants[load<Text>(place)]);
    case FieldKind::Entity:
        return idOf && load<Entity>(place) ? idOf(load<Entity>(place)) : std::string();
    case FieldKind::List: {
        ValueList items;
        eachItem(field, place, constants, [&](const std::byte* item) {
            items.push_back(loadField(field.item(), item, constants, idOf));
        });
        return items;
    }
    case FieldKind::Record:
        break;
    }
    Record record;
    for (const Field& part : field.parts) {
        record.set(part.name, loadField(part, place, constants, idOf));
    }
    return record;
}

void hashField(const Field& field, const std::byte* base, const Constants& constants,
               Hasher& hasher) {
    const std::byte* place = base + field.offset;
    switch (field.kind) {
    case FieldKind::Bool:
    case FieldKind::Enum:
    case FieldKind::Colour:
        for (const std::byte byte : std::span(place, field.size)) {
            hasher.addNumber(std::to_integer<std::uint64_t>(byte));
        }
        break;
    case FieldKind::Int:
    case FieldKind::Number:
    case FieldKind::Vec2:
    case FieldKind::Vec3:
    case FieldKind::Entity:
        for (std::size_t word = 0; word < field.size; word += sizeof(std::uint32_t)) {
            hasher.addNumber(load<std::uint32_t>(place + word));
        }
        break;
    case FieldKind::Text:
    case FieldKind::Asset:
        hasher.addText(constants[load<Text>(place)]);
        break;
    case FieldKind::List:
        hasher.addNumber(constants[load<Text>(place)].size() / field.item().size);
        eachItem(field, place, constants,
                 [&](const std::byte* item) { hashField(field.item(), item, constants, hasher); });
        break;
    case FieldKind::Record:
        for (const Field& part : field.parts) {
            hashField(part, place, constants, hasher);
        }
        break;
    }
}

} // namespace gantry
