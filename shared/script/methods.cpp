#include "shared/script/methods.h"

#include "shared/script/arguments.h"
#include "shared/script/library.h"
#include "shared/script/printable.h"

#include <fmt/format.h>

namespace gantry::script {
namespace {

/// Its upvalues are what to call the value, and its methods.
int refuseMember(lua_State* lua) {
    const std::string name = printable(textOf(lua, 2));
    std::vector<std::string> names;
    for (lua_pushnil(lua); lua_next(lua, lua_upvalueindex(2)) != 0; lua_pop(lua, 1)) {
        names.emplace_back(checkText(lua, -2));
    }
    std::ranges::sort(names);
    const std::string guess = guessAt(lua, name, names);
    raise(lua,
          fmt::format("{} has no \"{}\". {}", lua_tostring(lua, lua_upvalueindex(1)), name,
                      guess.empty() ? fmt::format("It has {}.", fmt::join(names, ", ")) : guess));
}

int refuseNewMember(lua_State* lua) {
    raise(lua, fmt::format("\"{}\" cannot be set here. Declare a field for it, and set it on self.",
                           textOf(lua, 2)));
}

} // namespace

void pushMethods(lua_State* lua, const char* noun, std::span<const luaL_Reg> methods) {
    lua_newtable(lua);
    setFunctions(lua, {{{"__newindex", refuseNewMember}}});
    lua_newtable(lua);
    for (const auto& [name, function] : methods) {
        pushPaid(lua, function);
        lua_setfield(lua, -2, name);
    }

    lua_newtable(lua);
    lua_pushstring(lua, noun);
    lua_pushvalue(lua, -3);
    lua_pushcclosure(lua, refuseMember, 2);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);

    lua_setfield(lua, -2, "__index");
}

} // namespace gantry::script
