#include "shared/script/library.h"

#include "shared/script/hidden_state.h"
#include "shared/script/maths.h"
#include "shared/script/printable.h"
#include "shared/script/sandbox.h"
#include "shared/script/scope.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry::script {
namespace {

constexpr std::int64_t stepsPerSeries = 4;

int refuseGlobal(lua_State* lua) {
    raise(lua,
          fmt::format("It sets the global \"{}\", which is hidden state that rewinding and "
                      "replays would miss. Declare a field for it, or put \"local\" before it.",
                      textOf(lua, 2)));
}

int refuseLibraryChange(lua_State* lua) {
    raise(lua, "It changes Lua's library, which would be hidden state. Declare a field instead, or "
               "a local function.");
}

/// Lua's own would let a script carry on after it has passed a limit.
int catchErrors(lua_State* lua) {
    luaL_checkany(lua, 1);
    const int status = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0);
    Sandbox& sandbox = Sandbox::of(lua);
    if (status == LUA_ERRMEM) {
        sandbox.overrunMemory();
    }
    if (status != LUA_OK) {
        if (sandbox.hasOverrun()) {
            lua_error(lua);
        }
        sandbox.chargeForError();
    }
    luaL_checkstack(lua, 1, nullptr);
    lua_pushboolean(lua, status == LUA_OK ? 1 : 0);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

int toString(lua_State* lua) {
    luaL_checkany(lua, 1);
    Sandbox::of(lua).charge(stepsToJoin(lua, 1));
    pushText(lua, textOf(lua, 1));
    return 1;
}

int print(lua_State* lua) {
    Sandbox::of(lua).charge(100 + 16 * std::int64_t{lua_gettop(lua)});
    std::string text;
    for (int index = 1; index <= lua_gettop(lua) && text.size() < maxStringBytes; ++index) {
        text += (index > 1 ? "\t" : "") + textOf(lua, index);
    }
    // A file is loaded again for each run and thread, which is nothing that its author should see.
    if (Scope* scope = Sandbox::of(lua).scope) {
        scope->print(printable(text), currentLine(lua));
    }
    return 0;
}

int random(lua_State* lua) {
    if (!Sandbox::of(lua).scope) {
        raise(lua, "Random numbers belong to a game, so draw them in a callback.");
    }
    const std::uint64_t bits = scopeOf(lua).world().progress().random.next();
    if (lua_gettop(lua) == 0) {
        lua_pushnumber(lua, std::ldexp(static_cast<double>(bits >> 11U), -53));
        return 1;
    }
    const int last = std::min(lua_gettop(lua), 2);
    const lua_Integer low = last == 2 ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer high = luaL_checkinteger(lua, last);
    luaL_argcheck(lua, low <= high, last, "interval is empty");
    const std::uint64_t count = static_cast<std::uint64_t>(high) - low + 1;
    lua_pushinteger(lua, static_cast<lua_Integer>(low + (count == 0 ? bits : bits % count)));
    return 1;
}

template <double (*Function)(double)>
int ofOneNumber(lua_State* lua) {
    Sandbox::of(lua).charge(stepsPerSeries);
    lua_pushnumber(lua, Function(luaL_checknumber(lua, 1)));
    return 1;
}

double tangent(double radians) {
    return sine(radians) / cosine(radians);
}

double arcSine(double x) {
    return arcTangent(x, std::sqrt((1 - x) * (1 + x)));
}

double arcCosine(double x) {
    return arcTangent(std::sqrt((1 - x) * (1 + x)), x);
}

int atan(lua_State* lua) {
    Sandbox::of(lua).charge(stepsPerSeries);
    const double y = luaL_checknumber(lua, 1);
    lua_pushnumber(lua, arcTangent(y, luaL_optnumber(lua, 2, 1)));
    return 1;
}

int log(lua_State* lua) {
    Sandbox::of(lua).charge(2 * stepsPerSeries);
    const double x = luaL_checknumber(lua, 1);
    lua_pushnumber(lua,
                   lua_isnoneornil(lua, 2) ? logarithm(x) : logarithm(x, luaL_checknumber(lua, 2)));
    return 1;
}

/// `a ^true^ b` comes here twice: as `true ^ b`, which notes the exponent, and then as `a ^ true`.
int raiseToPower(lua_State* lua) {
    const int operand = lua_isboolean(lua, 1) ? 2 : 1;
    if (lua_isnumber(lua, operand) == 0) {
        raise(lua, fmt::format("attempt to perform arithmetic on a {} value",
                               luaL_typename(lua, operand)));
    }
    if (operand == 2) {
        lua_replace(lua, lua_upvalueindex(1));
    } else {
        Sandbox::of(lua).charge(stepsPerSeries);
        lua_pushnumber(lua, power(lua_tonumber(lua, 1), lua_tonumber(lua, lua_upvalueindex(1))));
    }
    return 1;
}

/// See Source::withOwnOperators().
int applyOwnOperator(lua_State* lua) {
    if (lua_toboolean(lua, 1) == 0 && lua_isboolean(lua, 1)) {
        lua_pushinteger(lua, lengthOf(lua, 2));
        return 1;
    }
    return raiseToPower(lua);
}

/// Its upvalues are Lua's own function, if there is one, and the one to call.
template <int FirstRead>
int payAndCall(lua_State* lua) {
    Sandbox::of(lua).charge(stepsOfCall(lua, FirstRead));
    return lua_tocfunction(lua, lua_upvalueindex(2))(lua);
}

/// These take a part of their first argument, or only pass it on, and do not read through it.
bool skipsFirstArgument(std::string_view name) {
    constexpr auto names = std::to_array<std::string_view>(
        {"assert", "byte", "codepoint", "find", "len", "match", "sub", "type"});
    return std::ranges::count(names, name) > 0;
}

/// Pushes a new table with the named members of one of Lua's libraries.
void pushPartOf(lua_State* lua, lua_CFunction open, std::initializer_list<const char*> kept,
                std::span<const luaL_Reg> replaced) {
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
    lua_newtable(lua);
    const auto addMember = [&](const char* name, lua_CFunction own) {
        if (lua_getfield(lua, -2, name) == LUA_TFUNCTION) {
            lua_pushcfunction(lua, own ? own : lua_tocfunction(lua, -1));
            lua_pushcclosure(lua, skipsFirstArgument(name) ? payAndCall<2> : payAndCall<1>, 2);
        }
        lua_setfield(lua, -2, name);
    };
    for (const char* name : kept) {
        addMember(name, nullptr);
    }
    for (const auto& [name, function] : replaced) {
        addMember(name, function);
    }
    lua_remove(lua, -2);
}

/// Lua makes a metatable for the first long text that it builds. No script should pay for that.
void prepareBuffers(lua_State* lua) {
    luaL_Buffer buffer;
    luaL_buffinitsize(lua, &buffer, 2 * sizeof buffer.init);
    luaL_pushresult(&buffer);
    lua_pop(lua, 1);
}

void addLibrary(lua_State* lua, const char* name, lua_CFunction open,
                std::initializer_list<const char*> kept, std::span<const luaL_Reg> replaced) {
    pushPartOf(lua, open, kept, replaced);
    makeReadOnly(lua, refuseLibraryChange);
    lua_setfield(lua, -2, name);
}

} // namespace

void openLibrary(lua_State* lua) {
    prepareBuffers(lua);
    pushPartOf(lua, luaopen_base,
               {"_VERSION", "assert", "error", "ipairs", "select", "tonumber", "type"},
               {{{"next", nextInOrder},
                 {"pairs", pairsInOrder},
                 {"pcall", catchErrors},
                 {"print", print},
                 {"tostring", toString}}});
    addLibrary(lua, "math", luaopen_math,
               {"abs", "ceil", "deg", "floor", "fmod", "huge", "max", "maxinteger", "min",
                "mininteger", "modf", "pi", "rad", "sqrt", "tointeger", "type", "ult"},
               {{{"acos", ofOneNumber<arcCosine>},
                 {"asin", ofOneNumber<arcSine>},
                 {"atan", atan},
                 {"cos", ofOneNumber<cosine>},
                 {"exp", ofOneNumber<exponential>},
                 {"log", log},
                 {"random", random},
                 {"sin", ofOneNumber<sine>},
                 {"tan", ofOneNumber<tangent>}}});
    addLibrary(lua, "table", luaopen_table, {}, listFunctions());
    addLibrary(lua, "utf8", luaopen_utf8, {"char", "charpattern", "offset"}, utf8Functions());
    addLibrary(lua, "string", luaopen_string, {"char", "len", "lower", "reverse", "sub", "upper"},
               stringFunctions());
    // Otherwise the methods of a string would lead to the whole library.
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_getfield(lua, 1, "string");
    lua_setfield(lua, -2, "__index");
    lua_settop(lua, 1);

    lua_pushboolean(lua, 1);
    lua_newtable(lua);
    lua_pushnil(lua);
    lua_pushcclosure(lua, applyOwnOperator, 1);
    lua_setfield(lua, -2, "__pow");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);

    lua_pushvalue(lua, 1);
    lua_setfield(lua, 1, "_G");
    makeReadOnly(lua, refuseGlobal);
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
}

void pushPaid(lua_State* lua, lua_CFunction function) {
    lua_pushnil(lua);
    lua_pushcfunction(lua, function);
    lua_pushcclosure(lua, payAndCall<1>, 2);
}

bool isPaid(lua_State* lua, int index) {
    const lua_CFunction function = lua_tocfunction(lua, index);
    return function == payAndCall<1> || function == payAndCall<2>;
}

int callOriginal(lua_State* lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

std::string textOf(lua_State* lua, int index) {
    if (lua_islightuserdata(lua, index)) {
        return scopeOf(lua).nameOf(toEntity(lua, index));
    }
    if (luaL_getmetafield(lua, index, "__tostring") != LUA_TNIL) {
        lua_pop(lua, 1);
    } else if (lua_type(lua, index) > LUA_TSTRING) {
        return luaL_typename(lua, index);
    }
    luaL_tolstring(lua, index, nullptr);
    std::string text(checkText(lua, -1));
    lua_pop(lua, 1);
    return text;
}

} // namespace gantry::script
