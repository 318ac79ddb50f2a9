#pragma once

#include "shared/script/scope.h"

// The methods of entities and of the world.

namespace gantry::script {

/// For a method whose work grows with all that is in the way.
template <lua_CFunction Method>
int payingForLooks(lua_State* lua) {
    constexpr int stepsPerLook = 4;
    const Space& space = scopeOf(lua).tick->space;
    const std::int64_t before = space.looks();
    const int results = Method(lua);
    Sandbox::of(lua).charge(stepsPerLook * (space.looks() - before));
    return results;
}

/// Pushes a metatable for values that have these methods and nothing else.
void pushMethods(lua_State* lua, const char* noun, std::span<const luaL_Reg> methods);

// entity_methods.cpp
/// Gives every entity its methods.
void openEntities(lua_State* lua);
/// Call it when a script has changed an entity whose centre was at `before`.
void noteChange(lua_State* lua, Entity entity, Vec2 before);

// world_methods.cpp
void pushWorld(lua_State* lua);

} // namespace gantry::script
