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

/// For a function that stands in for one of Lua's: charges `steps`, and goes on with that one.
int callOriginal(lua_State* lua, double steps);

// strings.cpp: Lua's hook never fires inside these.
std::span<const luaL_Reg> limitedStringFunctions();

// order.cpp: Lua's own versions of these follow addresses and a random seed.
int pairsInOrder(lua_State* lua);
int nextInOrder(lua_State* lua);
int sortStably(lua_State* lua);

} // namespace gantry::script
