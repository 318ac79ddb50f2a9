#include "shared/script/hidden_state.h"
#include "shared/script/library.h"
#include "shared/script/sandbox.h"
#include "shared/script/scope.h"

#include <algorithm>
#include <numeric>
#include <variant>

namespace gantry::script {
namespace {

/// Ordered by kind, and then by value. A long double holds every integer and float exactly.
using Key = std::variant<long double, std::string_view, bool, Entity>;

std::optional<Key> keyAt(lua_State* lua, int index) {
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER:
        return lua_isinteger(lua, index) != 0 ? static_cast<long double>(lua_tointeger(lua, index))
                                              : static_cast<long double>(lua_tonumber(lua, index));
    case LUA_TSTRING:
        return checkText(lua, index);
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, index) != 0;
    case LUA_TLIGHTUSERDATA:
        return toEntity(lua, index);
    default:
        return std::nullopt;
    }
}

[[noreturn]] void refuseKey(lua_State* lua) {
    raise(lua, "A table, function or component as a key has no fixed order. Use a number, a string "
               "or an entity.");
}

/// Calls `visit` with each key of argument 1, which is also on top of the stack. It pays and fails
/// only at the end, since the order differs from run to run.
template <class Visit>
void eachKey(lua_State* lua, std::int64_t stepsEach, Visit visit) {
    std::int64_t steps = stepsEach;
    bool areAllOrdered = true;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0;) {
        lua_pop(lua, 1);
        const std::optional<Key> key = keyAt(lua, -1);
        const auto* text = key ? std::get_if<std::string_view>(&*key) : nullptr;
        steps += stepsEach + (text ? std::ssize(*text) / 64 : 0);
        areAllOrdered = areAllOrdered && key;
        if (key) {
            visit(*key);
        }
    }
    Sandbox::of(lua).chargeForGaps();
    Sandbox::of(lua).charge(steps);
    if (!areAllOrdered) {
        refuseKey(lua);
    }
}

/// Leaves the table of argument 1, or its contents, in that place.
void checkListable(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    seeThrough(lua, 1);
}

/// Its upvalues are the table, a list of its keys, and how many of them it has given.
int stepInOrder(lua_State* lua) {
    lua_Integer done = lua_tointeger(lua, lua_upvalueindex(3));
    while (lua_rawgeti(lua, lua_upvalueindex(2), ++done) != LUA_TNIL) {
        lua_pushinteger(lua, done);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
            return 2;
        }
        lua_pop(lua, 2);
    }
    return 1;
}

/// Unlike the standard library's sorts, this stays in bounds whatever `isBefore` says.
void mergeSort(std::vector<int>& items, const std::function<bool(int, int)>& isBefore) {
    std::vector<int> merged(items.size());
    for (std::size_t width = 1; width < items.size(); width *= 2) {
        for (std::size_t start = 0; start < items.size(); start += 2 * width) {
            const std::size_t middle = std::min(start + width, items.size());
            const std::size_t end = std::min(middle + width, items.size());
            std::size_t left = start;
            std::size_t right = middle;
            for (std::size_t place = start; place < end; ++place) {
                const bool takesRight =
                    left == middle || (right < end && isBefore(items[right], items[left]));
                merged[place] = items[takesRight ? right++ : left++];
            }
        }
        items.swap(merged);
    }
}

} // namespace

int pairsInOrder(lua_State* lua) {
    checkListable(lua);
    lua_settop(lua, 1);
    lua_newtable(lua);
    lua_newtable(lua);
    std::vector<Key> keys;
    eachKey(lua, 20, [&](const Key& key) {
        keys.push_back(key);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, 3, std::ssize(keys));
    });
    std::vector<int> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int index) -> const Key& { return keys[index]; });
    for (std::size_t place = 0; place < order.size(); ++place) {
        lua_rawgeti(lua, 3, order[place] + 1);
        lua_rawseti(lua, 2, static_cast<lua_Integer>(place) + 1);
    }
    lua_settop(lua, 2);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, stepInOrder, 3);
    return 1;
}

int nextInOrder(lua_State* lua) {
    checkListable(lua);
    lua_settop(lua, 2);
    const std::optional<Key> after = keyAt(lua, 2);
    if (!after && !lua_isnil(lua, 2)) {
        refuseKey(lua);
    }
    std::optional<Key> least;
    lua_pushnil(lua);
    eachKey(lua, 4, [&](const Key& key) {
        if (key > after && (!least || key < least)) {
            least = key;
            lua_copy(lua, -1, 3);
        }
    });
    lua_pushvalue(lua, 3);
    lua_rawget(lua, 1);
    return least ? 2 : 1;
}

int sortStably(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const bool hasComparison = !lua_isnoneornil(lua, 2);
    luaL_argexpected(lua, !hasComparison || lua_isfunction(lua, 2), 2, "function");
    const lua_Integer count = lengthOf(lua, 1);
    Sandbox::of(lua).charge(count);
    lua_settop(lua, 2);
    lua_createtable(lua, static_cast<int>(count), 0);
    for (lua_Integer index = 1; index <= count; ++index) {
        lua_geti(lua, 1, index);
        lua_rawseti(lua, 3, index);
    }
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 1);
    mergeSort(order, [&](int one, int other) {
        Sandbox::of(lua).charge(4);
        lua_settop(lua, 3);
        lua_pushvalue(lua, 2);
        lua_rawgeti(lua, 3, one);
        lua_rawgeti(lua, 3, other);
        if (!hasComparison) {
            Sandbox::of(lua).charge(stepsToOrder(lua, -2, -1));
            return lua_compare(lua, -2, -1, LUA_OPLT) != 0;
        }
        lua_call(lua, 2, 1);
        return lua_toboolean(lua, -1) != 0;
    });
    for (int place = 0; place < count; ++place) {
        lua_rawgeti(lua, 3, order[place]);
        lua_seti(lua, 1, place + 1);
    }
    return 0;
}

} // namespace gantry::script
