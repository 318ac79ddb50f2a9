#include "shared/script/library.h"
#include "shared/script/sandbox.h"

#include <algorithm>
#include <array>
#include <vector>

namespace gantry::script {
namespace {

constexpr double maxTries = 50e6;

/// The parts of a pattern that can make a search go back and try again.
struct Choices {
    std::vector<std::string_view> repeated; ///< What stands before each `*`, `+` or `-`.
    double others = 1;                      ///< How many times the rest can multiply the work.
};

/// For a search through `length` bytes. `pattern` has no anchor in front.
Choices choicesIn(std::string_view pattern, double length) {
    const auto at = [&](std::size_t index) {
        return index < pattern.size() ? pattern[index] : ' ';
    };
    Choices choices;
    for (std::size_t index = 0; index < pattern.size();) {
        const std::size_t start = index;
        const char letter = at(index++);
        const char escaped = letter == '%' ? at(index++) : ' ';
        if (escaped == 'b' || (escaped >= '0' && escaped <= '9')) {
            // A balanced pair or a back reference reads on through the text.
            choices.others *= length + 1;
            index += escaped == 'b' ? 2 : 0;
            continue;
        }
        if (letter == '[' || escaped == 'f') {
            index += escaped == 'f' ? 1 : 0;
            index += at(index) == '^' ? 1 : 0;
            // The first member of a set may be the bracket itself.
            for (bool isFirst = true; index < pattern.size() && (isFirst || at(index) != ']');
                 isFirst = false) {
                index += at(index) == '%' ? 2 : 1;
            }
            ++index;
        }
        if (letter == '(' || letter == ')' || escaped == 'f') {
            continue;
        }
        if (const char sign = at(index); sign == '?') {
            choices.others *= 2;
            ++index;
        } else if (sign == '*' || sign == '+' || sign == '-') {
            choices.repeated.push_back(pattern.substr(start, index++ - start));
        }
    }
    return choices;
}

/// The most bytes in a row of argument 1 that `item` matches, as Lua's own `find` sees it.
double longestRun(lua_State* lua, std::string_view item) {
    Sandbox::of(lua).charge(20 + std::ssize(checkText(lua, 1)) * std::ssize(item));
    const int top = lua_gettop(lua);
    lua_getfield(lua, 1, "find");
    lua_getupvalue(lua, -1, 1);
    // Without the capture in front, a "^" would be an anchor.
    pushText(lua, "()" + std::string(item) + '+');
    lua_Integer longest = 0;
    for (lua_Integer last = 0;; lua_pop(lua, 2)) {
        lua_pushvalue(lua, top + 2);
        lua_pushvalue(lua, 1);
        lua_pushvalue(lua, top + 3);
        lua_pushinteger(lua, last + 1);
        lua_call(lua, 3, 2);
        if (lua_isnil(lua, -2)) {
            lua_settop(lua, top);
            return static_cast<double>(longest);
        }
        last = lua_tointeger(lua, -1);
        longest = std::max(longest, last - lua_tointeger(lua, -2) + 1);
    }
}

/// An upper bound on the work of looking for `pattern` in the `length` bytes of argument 1: the
/// ways in which its repeats can share them out, each tried with the whole pattern.
double worstTries(lua_State* lua, double length, std::string_view pattern, bool isAnchored) {
    const Choices choices = choicesIn(pattern.substr(isAnchored ? 1 : 0), length);
    const double each = (static_cast<double>(pattern.size()) + 1) * choices.others;
    // A search with no anchor may start anywhere, which is like one more repeat.
    const std::size_t repeats = choices.repeated.size() + (isAnchored ? 0 : 1);
    double inAnyText = each;
    for (std::size_t repeat = 1; repeat <= repeats; ++repeat) {
        inAnyText *= 1 + length / static_cast<double>(repeat);
    }
    if (inAnyText <= maxTries) {
        return inAnyText;
    }
    double inThisText = each * (isAnchored ? 1 : length + 1);
    for (const std::string_view item : choices.repeated) {
        inThisText *= inThisText <= maxTries ? longestRun(lua, item) + 1 : 1;
    }
    return inThisText;
}

/// In that of `gmatch`, a "^" is no anchor.
enum class SearchKind : std::uint8_t { Pattern, EveryMatch, Plain };

/// Refuses a search that might take too long, and gives what a usual one costs.
double checkSearch(lua_State* lua, SearchKind kind, std::size_t replacement = 0) {
    const auto length = static_cast<double>(checkText(lua, 1).size());
    const std::string_view pattern = checkText(lua, 2);
    const bool isAnchored = kind == SearchKind::Pattern && pattern.starts_with('^');
    const double tries = kind == SearchKind::Plain ? length * static_cast<double>(pattern.size())
                                                   : worstTries(lua, length, pattern, isAnchored);
    if (tries + length * static_cast<double>(replacement) > maxTries) {
        Sandbox::of(lua).overrun(
            "This search could take too long. Use a shorter text, or a pattern "
            "with fewer repeats.");
    }
    return length + static_cast<double>(pattern.size());
}

int findText(lua_State* lua) {
    const SearchKind kind = lua_toboolean(lua, 4) != 0 ? SearchKind::Plain : SearchKind::Pattern;
    return callOriginal(lua, checkSearch(lua, kind));
}

int match(lua_State* lua) {
    return callOriginal(lua, checkSearch(lua, SearchKind::Pattern));
}

int substitute(lua_State* lua) {
    const std::size_t replacement = lua_type(lua, 3) == LUA_TSTRING ? lua_rawlen(lua, 3) : 0;
    return callOriginal(lua, checkSearch(lua, SearchKind::Pattern, replacement));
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
    callOriginal(lua, checkSearch(lua, SearchKind::EveryMatch));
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
