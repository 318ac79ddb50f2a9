#pragma once

#include "shared/schema/bytes.h"
#include "shared/script/scope.h"

#include <cmath>

// Moves the values of fields between Lua and the bytes of a live component.

namespace gantry::script {

constexpr std::array<std::string_view, 3> axisNames{"x", "y", "z"};
/// The name of the metatable of a vector that was read from a field.
constexpr const char* vectorClass = "vector";

/// Zero unless it is a vector.
constexpr std::size_t axesOf(const Field& field) {
    return field.kind == FieldKind::Vec2 ? 2 : (field.kind == FieldKind::Vec3 ? 3 : 0);
}

/// Whether Lua holds such a field as a plain value: a bool, an int or a number.
constexpr bool isScalar(const Field& field) {
    return field.kind <= FieldKind::Number;
}

/// Into an int or a number, within its range. False if it cannot hold the number.
inline bool storeNumber(double number, const Field& field, std::byte* place) {
    number = std::clamp(number, field.notes.min, field.notes.max);
    if (std::isnan(number)) {
        return false;
    }
    if (field.kind == FieldKind::Number) {
        store(place, Fixed::fromDouble(number));
        return true;
    }
    const auto whole = static_cast<std::int32_t>(number);
    if (whole == number) {
        store(place, whole);
    }
    return whole == number;
}

/// Stores the value at `index` within the field's range. False if it is of the wrong kind. `base`
/// points at the component, record or list item that holds the field.
bool storeScalar(lua_State* lua, int index, const Field& field, std::byte* base);
/// Why that refused it.
std::string scalarRefusal(lua_State* lua, int index, const Field& field,
                          std::string_view component);

/// Any field. Lists, and all that is in them, are read-only copies.
void pushValue(lua_State* lua, const Field& field, const std::byte* base);

/// The value at `index` as a file would have it for `field`. It is not conformed yet, and an
/// entity is the bits of its handle, in decimal.
Value toValue(lua_State* lua, int index, const Field& field);

} // namespace gantry::script
