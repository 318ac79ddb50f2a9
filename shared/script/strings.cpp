#include "shared/script/library.h"
#include "shared/script/sandbox.h"
#include "shared/script/search.h"

#include <algorithm>
#include <array>

namespace gantry::script {
namespace {

constexpr std::int64_t triesPerStep = 2;
constexpr std::int64_t stepsPerMatch = 4;

/// The offset in argument 1 that the argument at `index` stands for.
std::size_t startOfSearch(lua_State* lua, int index) {
    const lua_Integer length = std::ssize(checkText(lua, 1));
    const lua_Integer given = std::clamp(luaL_optinteger(lua, index, 1), -length, length + 2);
    return static_cast<std::size_t>(given < 0 ? length + given
                                              : std::max(given - 1, lua_Integer{}));
}

void chargeSearch(lua_State* lua, std::int64_t steps) {
    if (steps > Sandbox::of(lua).stepsLeft()) {
        Sandbox::of(lua).overrun("It does too much work at once, in a search. Use a shorter text, "
                                 "or a pattern with fewer repeats.");
    }
    Sandbox::of(lua).charge(steps);
}

/// Pays for looking for argument 2 in argument 1.
SearchWork payForSearch(lua_State* lua, Search search, bool mayBeAnchored) {
    search.text = checkText(lua, 1);
    search.pattern = checkText(lua, 2);
    search.isAnchored = mayBeAnchored && search.pattern.starts_with('^');
    search.pattern.remove_prefix(search.isAnchored ? 1 : 0);
    const SearchWork work = rehearse(search, (Sandbox::of(lua).stepsLeft() + 1) * triesPerStep);
    chargeSearch(lua, work.tries / triesPerStep + work.matches * stepsPerMatch);
    return work;
}

/// Lua compares all of argument 2 wherever it finds its first byte.
void payForPlainSearch(lua_State* lua) {
    const std::string_view text = checkText(lua, 1);
    const std::string_view wanted = checkText(lua, 2);
    const std::size_t start = startOfSearch(lua, 3);
    const std::string_view first = wanted.substr(0, 1);
    std::size_t at = text.find(first, start);
    for (; at < text.size() && !text.substr(at).starts_with(wanted);
         at = text.find(first, at + 1)) {
        chargeSearch(lua, 1 + std::ssize(wanted) / 256);
    }
    chargeSearch(lua, static_cast<std::int64_t>(std::min(at - start, text.size()) / 256));
}

int findText(lua_State* lua) {
    if (lua_toboolean(lua, 4) != 0 ||
        checkText(lua, 2).find_first_of("^$*+?.([%-") == std::string_view::npos) {
        payForPlainSearch(lua);
    } else {
        payForSearch(lua, {.start = startOfSearch(lua, 3)}, true);
    }
    return callOriginal(lua);
}

int match(lua_State* lua) {
    payForSearch(lua, {.start = startOfSearch(lua, 3)}, true);
    return callOriginal(lua);
}

/// Its upvalue is the function or table that gives the replacements, each of which is copied.
int replacementOf(lua_State* lua) {
    if (lua_istable(lua, lua_upvalueindex(1))) {
        lua_settop(lua, 1);
        lua_gettable(lua, lua_upvalueindex(1));
    } else {
        lua_pushvalue(lua, lua_upvalueindex(1));
        lua_insert(lua, 1);
        lua_call(lua, lua_gettop(lua) - 1, 1);
    }
    Sandbox::of(lua).charge(stepsToJoin(lua, 1));
    return 1;
}

int substitute(lua_State* lua) {
    const SearchWork work =
        payForSearch(lua, {.mostMatches = luaL_optinteger(lua, 4, LUA_MAXINTEGER)}, true);
    if (lua_istable(lua, 3) || lua_isfunction(lua, 3)) {
        lua_pushvalue(lua, 3);
        lua_pushcclosure(lua, replacementOf, 1);
        lua_replace(lua, 3);
    } else if (lua_isstring(lua, 3) != 0) {
        // Each capture that it names may be all of its match.
        const std::string_view replacement = checkText(lua, 3);
        const std::int64_t captures = std::ranges::count(replacement, '%');
        chargeSearch(lua, work.matches * (captures + stepsToRead(lua, 3)) +
                              captures * stepsToRead(lua, 1));
    }
    return callOriginal(lua);
}

/// Its upvalues are Lua's own iterator, what the whole search costs, and whether it has ended.
/// After the end, each call searches again.
int nextMatch(lua_State* lua) {
    if (lua_toboolean(lua, lua_upvalueindex(3)) != 0) {
        chargeSearch(lua, lua_tointeger(lua, lua_upvalueindex(2)));
    }
    lua_settop(lua, 0);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_call(lua, 0, LUA_MULTRET);
    const int results = lua_gettop(lua);
    luaL_checkstack(lua, 1, nullptr);
    lua_pushboolean(lua, results == 0 ? 1 : 0);
    lua_replace(lua, lua_upvalueindex(3));
    return results;
}

int matchEach(lua_State* lua) {
    const SearchWork work =
        payForSearch(lua, {.start = startOfSearch(lua, 3), .mostMatches = LUA_MAXINTEGER}, false);
    callOriginal(lua);
    lua_pushinteger(lua, work.tries / triesPerStep);
    lua_pushboolean(lua, 0);
    lua_pushcclosure(lua, nextMatch, 3);
    return 1;
}

/// For a function that gives a value for each byte or character in a range.
int giveEach(lua_State* lua) {
    const int results = callOriginal(lua);
    Sandbox::of(lua).charge(results / 2);
    return results;
}

int countCodePoints(lua_State* lua) {
    Sandbox::of(lua).charge(3 * stepsToRead(lua, 1));
    return callOriginal(lua);
}

int codePoints(lua_State* lua) {
    Sandbox::of(lua).charge(lua_isnoneornil(lua, 3) ? 0 : stepsToRead(lua, 1));
    return giveEach(lua);
}

/// Its upvalue is Lua's own iterator, which steps over any number of stray bytes.
int nextCodePoint(lua_State* lua) {
    const std::string_view text = checkText(lua, 1);
    const lua_Integer from = std::clamp<lua_Integer>(lua_tointeger(lua, 2), 0, std::ssize(text));
    const std::string_view rest = text.substr(from);
    const auto isStart = [](char byte) { return (static_cast<unsigned>(byte) & 0xc0U) != 0x80U; };
    Sandbox::of(lua).charge(stepsOfCall(lua, 2) +
                            (std::ranges::find_if(rest, isStart) - rest.begin()) / bytesPerStep);
    return callOriginal(lua);
}

int eachCodePoint(lua_State* lua) {
    const int results = callOriginal(lua);
    lua_pushvalue(lua, -results);
    lua_pushcclosure(lua, nextCodePoint, 1);
    lua_replace(lua, -results - 1);
    return results;
}

int repeatText(lua_State* lua) {
    const auto count = static_cast<double>(luaL_checkinteger(lua, 2));
    const std::size_t each =
        checkText(lua, 1).size() + (lua_isnoneornil(lua, 3) ? 0 : checkText(lua, 3).size());
    if (count * static_cast<double>(each) > maxStringBytes) {
        Sandbox::of(lua).overrunString();
    }
    Sandbox::of(lua).charge(static_cast<std::int64_t>(std::clamp(count / 8, 0.0, 2.0 * maxSteps)));
    return callOriginal(lua);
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
    Sandbox::of(lua).charge(std::ssize(form) + 32 * std::int64_t{lua_gettop(lua) - 1});
    return callOriginal(lua);
}

} // namespace

std::span<const luaL_Reg> stringFunctions() {
    static constexpr auto functions = std::to_array<luaL_Reg>({{"byte", giveEach},
                                                               {"find", findText},
                                                               {"format", format},
                                                               {"gmatch", matchEach},
                                                               {"gsub", substitute},
                                                               {"match", match},
                                                               {"rep", repeatText}});
    return functions;
}

std::span<const luaL_Reg> utf8Functions() {
    static constexpr auto functions = std::to_array<luaL_Reg>(
        {{"codepoint", codePoints}, {"codes", eachCodePoint}, {"len", countCodePoints}});
    return functions;
}

} // namespace gantry::script
