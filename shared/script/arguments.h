#pragma once

#include "shared/script/scope.h"

// What the methods of the API take and give. A wrong argument fails with what to do instead.

namespace gantry::script {

/// Fails unless the argument is an entity that exists.
Entity checkEntity(lua_State* lua, int index);
/// A number within the world's reach, to which it is brought back if need be.
Fixed checkCoordinate(lua_State* lua, int index);
/// This argument and the next.
Vec2 checkPoint(lua_State* lua, int index);
/// Pushes x and y, and returns 2.
int pushPoint(lua_State* lua, Vec2 point);
/// The component that the argument names.
TypeIndex checkComponentName(lua_State* lua, int index);
/// As didYouMean() gives it, and pays for that.
std::string guessAt(lua_State* lua, std::string_view typed, std::span<const std::string> names);
/// The position of the argument among `names`, which are each a `noun`.
std::size_t checkChoice(lua_State* lua, int index, const char* noun,
                        std::span<const std::string_view> names);

} // namespace gantry::script
