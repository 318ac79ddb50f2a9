#include "shared/script/hidden_state.h"
#include "shared/script/library.h"
#include "shared/script/sandbox.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace gantry::script {
namespace {

bool isFilled(lua_State* lua, int table, lua_Integer place) {
    const bool found = lua_rawgeti(lua, table, place) != LUA_TNIL;
    lua_pop(lua, 1);
    return found;
}

/// Tries 1, 2, 4 and so on until one is empty, and then halves the last stretch.
lua_Integer placeBeforeGap(lua_State* lua, int table) {
    constexpr lua_Integer furthest = lua_Integer{1} << 62U;
    lua_Integer filled = 0;
    lua_Integer empty = 1;
    int doublings = 0;
    for (; empty < furthest && isFilled(lua, table, empty); empty *= 2) {
        filled = empty;
        ++doublings;
    }
    while (empty - filled > 1) {
        const lua_Integer middle = filled + (empty - filled) / 2;
        (isFilled(lua, table, middle) ? filled : empty) = middle;
    }
    Sandbox::of(lua).charge(doublings);
    return filled;
}

/// Sets argument `last` to the length of the list unless it is given, and says how many items there
/// are from argument `last - 1` to it. A length can be vast although the table holds little.
std::int64_t countUpTo(lua_State* lua, int last) {
    lua_settop(lua, std::max(lua_gettop(lua), last));
    if (lua_isnil(lua, last)) {
        lua_pushinteger(lua, lengthOf(lua, 1));
        lua_replace(lua, last);
    }
    const double count = static_cast<double>(luaL_checkinteger(lua, last)) -
                         static_cast<double>(luaL_optinteger(lua, last - 1, 1)) + 1;
    return static_cast<std::int64_t>(std::clamp(count, 0.0, 2.0 * maxSteps));
}

int concatenate(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const std::int64_t count = countUpTo(lua, 4);
    Sandbox& sandbox = Sandbox::of(lua);
    sandbox.charge(count * (2 + stepsToRead(lua, 2)));
    const lua_Integer first = luaL_optinteger(lua, 3, 1);
    for (lua_Integer item = 0; item < count; ++item) {
        lua_geti(lua, 1, first + item);
        sandbox.charge(stepsToJoin(lua, -1));
        lua_pop(lua, 1);
    }
    return callOriginal(lua);
}

int unpack(lua_State* lua) {
    Sandbox::of(lua).charge(countUpTo(lua, 3));
    return callOriginal(lua);
}

int pack(lua_State* lua) {
    Sandbox::of(lua).pay(priceOfList(lua_gettop(lua)));
    return callOriginal(lua);
}

int moveItems(lua_State* lua) {
    luaL_checkinteger(lua, 3);
    const std::int64_t count = countUpTo(lua, 3);
    const double distance = std::abs(luaL_checknumber(lua, 4) - luaL_checknumber(lua, 2));
    const bool overlaps = lua_isnoneornil(lua, 5) && distance < static_cast<double>(count);
    const std::int64_t gained = overlaps ? static_cast<std::int64_t>(distance) : count;
    Sandbox::of(lua).pay({.steps = count, .bytes = gained * bytesPerEntry, .gaps = count});
    return callOriginal(lua);
}

void copyItem(lua_State* lua, lua_Integer from, lua_Integer to) {
    lua_geti(lua, 1, from);
    lua_seti(lua, 1, to);
}

int insertItem(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (lua_gettop(lua) != 2 && lua_gettop(lua) != 3) {
        raise(lua, "wrong number of arguments to 'insert'");
    }
    const lua_Integer end = lengthOf(lua, 1) + 1;
    const lua_Integer place = lua_gettop(lua) == 3 ? luaL_checkinteger(lua, 2) : end;
    luaL_argcheck(lua, place >= 1 && place <= end, 2, "position out of bounds");
    Sandbox::of(lua).pay({.steps = end - place, .bytes = bytesPerEntry});
    for (lua_Integer to = end; to > place; --to) {
        copyItem(lua, to - 1, to);
    }
    lua_seti(lua, 1, place);
    return 0;
}

int removeItem(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const lua_Integer last = lengthOf(lua, 1);
    const lua_Integer place = luaL_optinteger(lua, 2, last);
    luaL_argcheck(lua, place == last || (place >= 1 && place <= last + 1), 2,
                  "position out of bounds");
    Sandbox::of(lua).pay({.steps = std::max<lua_Integer>(last - place, 0), .gaps = 1});
    lua_geti(lua, 1, place);
    for (lua_Integer to = place; to < last; ++to) {
        copyItem(lua, to + 1, to);
    }
    lua_pushnil(lua);
    lua_seti(lua, 1, std::max(place, last));
    return 1;
}

} // namespace

lua_Integer lengthOf(lua_State* lua, int index) {
    const int type = lua_type(lua, index);
    if (type == LUA_TTABLE) {
        const std::optional<lua_Integer> fixed = readOnlyLength(lua, index);
        return fixed ? *fixed : placeBeforeGap(lua, index);
    }
    if (type != LUA_TSTRING && type != LUA_TUSERDATA) {
        raise(lua, fmt::format("attempt to get length of a {} value", luaL_typename(lua, index)));
    }
    return luaL_len(lua, index);
}

std::span<const luaL_Reg> listFunctions() {
    static constexpr auto functions = std::to_array<luaL_Reg>({{"concat", concatenate},
                                                               {"insert", insertItem},
                                                               {"move", moveItems},
                                                               {"pack", pack},
                                                               {"remove", removeItem},
                                                               {"sort", sortStably},
                                                               {"unpack", unpack}});
    return functions;
}

} // namespace gantry::script
