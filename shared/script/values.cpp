#include "shared/script/values.h"

#include "shared/schema/storage.h"
#include "shared/script/hidden_state.h"
#include "shared/script/library.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry::script {
namespace {

constexpr std::size_t maxStoredBytes = 4096;

int refuseListChange(lua_State* lua) {
    raise(lua, "A field's list is read-only. Make a new table, and assign that to the field.");
}

void pushScalar(lua_State* lua, const Field& field, const std::byte* base) {
    const std::byte* place = base + field.offset;
    if (field.kind == FieldKind::Number) {
        lua_pushnumber(lua, load<Fixed>(place).toDouble());
    } else if (field.kind == FieldKind::Int) {
        lua_pushinteger(lua, load<std::int32_t>(place));
    } else {
        lua_pushboolean(lua, load<bool>(place) ? 1 : 0);
    }
}

/// The value on top of the stack, which it pops.
Value popValue(lua_State* lua, const Field& field) {
    Value value = toValue(lua, -1, field);
    lua_pop(lua, 1);
    return value;
}

ValueList vectorFrom(lua_State* lua, int index) {
    const std::size_t axes = lua_istable(lua, index) ? axisNames.size() : luaL_len(lua, index);
    ValueList parts;
    for (std::size_t axis = 0; axis < axes; ++axis) {
        if (lua_getfield(lua, index, std::string(axisNames[axis]).c_str()) == LUA_TNIL) {
            lua_pop(lua, 1);
            lua_geti(lua, index, static_cast<lua_Integer>(axis) + 1);
        }
        parts.push_back(popValue(lua, {}));
    }
    if (parts.back().isNull()) {
        parts.pop_back();
    }
    return parts;
}

Value tableFrom(lua_State* lua, int index, const Field& field) {
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    if (field.kind == FieldKind::Record) {
        Record record;
        for (const Field& part : field.parts) {
            lua_getfield(lua, index, part.name.c_str());
            if (Value value = popValue(lua, part); !value.isNull()) {
                record.set(part.name, std::move(value));
            }
        }
        return record;
    }
    const lua_Integer count = field.kind == FieldKind::List ? lengthOf(lua, index) : 0;
    if (count > 0 && std::cmp_greater(count, maxStoredBytes / field.item().size)) {
        Sandbox::of(lua).overrun(fmt::format("The list {} would take more than 4 KB.", field.name));
    }
    ValueList items;
    for (lua_Integer item = 1; item <= count; ++item) {
        lua_geti(lua, index, item);
        items.push_back(popValue(lua, field.item()));
    }
    return items;
}

} // namespace

void pushValue(lua_State* lua, const Field& field, const std::byte* base) {
    const World& world = scopeOf(lua).world();
    const std::byte* place = base + field.offset;
    if (isScalar(field)) {
        pushScalar(lua, field, base);
    } else if (field.kind == FieldKind::Entity) {
        pushEntity(lua, load<Entity>(place));
    } else if (axesOf(field) == 0 && field.parts.empty()) {
        pushText(lua, *loadField(field, base, world.constants()).as<std::string>());
    } else {
        Sandbox::of(lua).charge(20);
        luaL_checkstack(lua, LUA_MINSTACK, nullptr);
        lua_newtable(lua);
        for (std::size_t axis = 0; axis < axesOf(field); ++axis) {
            lua_pushnumber(lua, load<Fixed>(place + axis * sizeof(Fixed)).toDouble());
            lua_setfield(lua, -2, std::string(axisNames[axis]).c_str());
        }
        if (field.kind == FieldKind::List) {
            const auto items = std::as_bytes(std::span(world.constants()[load<Text>(place)]));
            Sandbox::of(lua).charge(std::ssize(items));
            lua_Integer count = 0;
            for (std::size_t start = 0; start < items.size(); start += field.item().size) {
                pushValue(lua, field.item(), &items[start]);
                // A link to nothing would be a hole, at which ipairs stops.
                lua_isnil(lua, -1) ? lua_pop(lua, 1) : lua_rawseti(lua, -2, ++count);
            }
        } else {
            for (const Field& part : field.parts) {
                pushValue(lua, part, place);
                lua_setfield(lua, -2, part.name.c_str());
            }
        }
        makeReadOnly(lua, refuseListChange);
    }
}

bool storeScalar(lua_State* lua, int index, const Field& field, std::byte* base) {
    std::byte* place = base + field.offset;
    if (lua_type(lua, index) != (field.kind == FieldKind::Bool ? LUA_TBOOLEAN : LUA_TNUMBER)) {
        return false;
    }
    if (field.kind == FieldKind::Bool) {
        store(place, lua_toboolean(lua, index) != 0);
        return true;
    }
    return storeNumber(lua_tonumber(lua, index), field, place);
}

std::string scalarRefusal(lua_State* lua, int index, const Field& field,
                          std::string_view component) {
    constexpr std::array wanted{"true or false", "a whole number", "a number"};
    const bool isFraction = field.kind == FieldKind::Int && lua_type(lua, index) == LUA_TNUMBER;
    const char* quote = lua_type(lua, index) == LUA_TSTRING ? "\"" : "";
    return fmt::format("{}.{} must be {}, not {}{}{}.{}", component, field.name,
                       wanted.at(static_cast<std::size_t>(field.kind)), quote, textOf(lua, index),
                       quote, isFraction ? " Round it with math.floor." : "");
}

Value toValue(lua_State* lua, int index, const Field& field) {
    index = lua_absindex(lua, index);
    Sandbox::of(lua).charge(40);
    const int type = lua_type(lua, index);
    if (type == LUA_TNIL) {
        return {};
    }
    if (field.kind == FieldKind::Entity) {
        if (type == LUA_TLIGHTUSERDATA) {
            return std::to_string(std::bit_cast<std::uint64_t>(toEntity(lua, index)));
        }
    } else if (type == LUA_TBOOLEAN) {
        return lua_toboolean(lua, index) != 0;
    } else if (type == LUA_TNUMBER && !std::isnan(lua_tonumber(lua, index))) {
        return std::clamp(lua_tonumber(lua, index), -1e12, 1e12);
    } else if (type == LUA_TSTRING) {
        if (lua_rawlen(lua, index) > maxStoredBytes) {
            Sandbox::of(lua).overrun(
                fmt::format("The text {} would take more than 4 KB.", field.name));
        }
        return std::string(checkText(lua, index));
    } else if (axesOf(field) > 0 &&
               (type == LUA_TTABLE || luaL_testudata(lua, index, vectorClass))) {
        ValueList parts = vectorFrom(lua, index);
        parts.resize(std::min(parts.size(), axesOf(field)));
        return parts;
    } else if (type == LUA_TTABLE) {
        return tableFrom(lua, index, field);
    }
    raise(lua, fmt::format("{} cannot be {}.", field.name.empty() ? "A vector's part" : field.name,
                           type == LUA_TLIGHTUSERDATA ? "an entity" : textOf(lua, index)));
}

} // namespace gantry::script
