#pragma once

#include "shared/script/scope.h"

// Components, as Lua sees them.

namespace gantry::script {

/// Registers the metatables of components and vectors.
void openComponents(lua_State* lua);

/// Pushes something through which to read and write that component, which must be there.
void pushComponent(lua_State* lua, Entity entity, TypeIndex type);

/// Pushes a table for `self`. The scalar fields are to be copied into it before each call, and out
/// of it after, which is far quicker than a metamethod for each use. It reaches the others itself.
void pushSelf(lua_State* lua);

} // namespace gantry::script
