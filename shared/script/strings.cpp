#include "shared/script/library.h"
#include "shared/script/sandbox.h"

#include <algorithm>
#include <array>

namespace gantry::script {
namespace {

constexpr double maxTries = 50e6;

/// An upper bound on the work of looking for `pattern` in `length` bytes: the ways in which its
/// repeats can share them out, each tried with the whole pattern.
double worstTries(double length, std::string_view pattern) {
    double tries = static_cast<double>(pattern.size()) + 1;
    int repeats = 0;
    const auto repeat = [&] {
        ++repeats;
        tries *= (length + repeats) / repeats;
    };
    const auto at = [&](std::size_t index) {
        return index < pattern.size() ? pattern[index] : ' ';
    };
    for (std::size_t index = 0; index < pattern.size(); ++index) {
        const char letter = pattern[index];
        if (letter == '%') {
            const char escaped = at(++index);
            // A balanced pair or a back reference reads on through the text.
            tries *= escaped == 'b' || (escaped >= '1' && escaped <= '9') ? length + 1 : 1;
            index += escaped == 'b' ? 2 : 0;
        } else if (letter == '[') {
            index += at(index + 1) == '^' ? 2 : 1;
            // The first member of a set may be the bracket itself.
            for (bool isFirst = true; index < pattern.size() && (isFirst || at(index) != ']');
                 isFirst = false) {
                index += at(index) == '%' ? 2 : 1;
            }
        } else if (letter == '?') {
            tries *= 2;
        } else if (letter == '*' || letter == '+' || letter == '-') {
            repeat();
        }
    }
    // A search may start anywhere.
    repeat();
    return tries;
}

/// Refuses a search that might take too long, and gives what a usual one costs.
double checkSearch(lua_State* lua, bool isPlain = false, std::size_t replacement = 0) {
    const auto length = static_cast<double>(checkText(lua, 1).size());
    const std::string_view pattern = checkText(lua, 2);
    const double tries =
        isPlain ? length * static_cast<double>(pattern.size()) : worstTries(length, pattern);
    if (tries + length * static_cast<double>(replacement) > maxTries) {
        Sandbox::of(lua).overrun(
            "This search could take too long. Use a shorter text, or a pattern "
            "with fewer repeats.");
    }
    return length + static_cast<double>(pattern.size());
}

int findText(lua_State* lua) {
    return callOriginal(lua, checkSearch(lua, lua_toboolean(lua, 4) != 0));
}

int match(lua_State* lua) {
    return callOriginal(lua, checkSearch(lua));
}

int substitute(lua_State* lua) {
    const std::size_t replacement = lua_type(lua, 3) == LUA_TSTRING ? lua_rawlen(lua, 3) : 0;
    return callOriginal(lua, checkSearch(lua, false, replacement));
}

/// Its upvalues are Lua's own iterator, and the steps that each call of it costs.
int nextMatch(lua_State* lua) {
    Sandbox::of(lua).charge(lua_tointeger(lua, lua_upvalueindex(2)));
    lua_settop(lua, 0);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_call(lua, 0, LUA_MULTRET);
    return lua_gettop(lua);
}

int matchEach(lua_State* lua) {
    const lua_Integer steps = std::ssize(checkText(lua, 2));
    callOriginal(lua, checkSearch(lua));
    lua_pushinteger(lua, steps);
    lua_pushcclosure(lua, nextMatch, 2);
    return 1;
}

int repeatText(lua_State* lua) {
    const auto count = static_cast<double>(luaL_checkinteger(lua, 2));
    const std::size_t each =
        checkText(lua, 1).size() + (lua_isnoneornil(lua, 3) ? 0 : checkText(lua, 3).size());
    if (count * static_cast<double>(each) > maxStringBytes) {
        Sandbox::of(lua).overrunString();
    }
    return callOriginal(lua, count / 8);
}

/// Keeps addresses out of the result.
int format(lua_State* lua) {
    const std::string_view form = checkText(lua, 1);
    for (std::size_t at = form.find('%'); at < form.size(); at = form.find('%', at + 1)) {
        at = std::min(form.find_first_not_of("-+ #0123456789.", at + 1), form.size() - 1);
        luaL_argcheck(lua, form[at] != 'p', 1, "%p differs from run to run");
    }
    for (int index = 2; index <= lua_gettop(lua); ++index) {
        if (lua_type(lua, index) > LUA_TSTRING || lua_islightuserdata(lua, index)) {
            pushText(lua, textOf(lua, index));
            lua_replace(lua, index);
        }
    }
    return callOriginal(lua, static_cast<double>(form.size()));
}

} // namespace

std::span<const luaL_Reg> limitedStringFunctions() {
    static constexpr auto functions = std::to_array<luaL_Reg>({{"find", findText},
                                                               {"format", format},
                                                               {"gmatch", matchEach},
                                                               {"gsub", substitute},
                                                               {"match", match},
                                                               {"rep", repeatText}});
    return functions;
}

} // namespace gantry::script
