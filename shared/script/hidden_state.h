#pragma once

#include <lua.hpp>

#include <optional>

// A snapshot copies fields and nothing else, so nothing else may outlast a call and change.

namespace gantry::script {

/// Makes the table on top of the stack read-only. A write to it goes to `refuse`.
void makeReadOnly(lua_State* lua, lua_CFunction refuse);

/// If the table at `index` is read-only, how many items it has before its first gap.
std::optional<lua_Integer> readOnlyLength(lua_State* lua, int index);

/// If the table at `index` is read-only, puts the one that holds its contents in its place.
void seeThrough(lua_State* lua, int index);

/// Makes every table that can be reached from the one on top of the stack read-only. Fails if a
/// function that can be reached is able to change a local of the file.
void forbidHiddenState(lua_State* lua);

} // namespace gantry::script
