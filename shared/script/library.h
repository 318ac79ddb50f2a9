#pragma once

#include <lua.hpp>

#include <span>
#include <string>

namespace gantry::script {

/// Fills the globals with the part of Lua's library that is safe and deterministic, and makes them
/// read-only.
void openLibrary(lua_State* lua);

/// As `tostring` gives it, which is never an address.
std::string textOf(lua_State* lua, int index);

/// Pushes `function` in a form that first pays for the call and its arguments.
void pushPaid(lua_State* lua, lua_CFunction function);
/// Whether that, or openLibrary(), made the function at `index`.
bool isPaid(lua_State* lua, int index);

/// For a function that stands in for one of Lua's: goes on with that one.
int callOriginal(lua_State* lua);

// strings.cpp: Lua's hook never fires inside these.
std::span<const luaL_Reg> stringFunctions();
std::span<const luaL_Reg> utf8Functions();

// lists.cpp: Lua's own length of a table with gaps follows its layout, and so a random seed.
/// As `#` gives it. For a table, a filled place before an empty one, found by its contents alone.
lua_Integer lengthOf(lua_State* lua, int index);
std::span<const luaL_Reg> listFunctions();

// order.cpp: Lua's own versions of these follow addresses and a random seed.
int pairsInOrder(lua_State* lua);
int nextInOrder(lua_State* lua);
int sortStably(lua_State* lua);

} // namespace gantry::script
