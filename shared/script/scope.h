#pragma once

#include "shared/script/sandbox.h"
#include "shared/sim/script_runner.h"

#include <bit>
#include <map>

namespace gantry::script {

/// The callback that is running, and the game that it acts on.
struct Scope {
    const Tick* tick = nullptr;
    TypeIndex script = 0;
    Entity entity;
    int self = LUA_NOREF; ///< Where Lua's registry has the table of its fields.

    World& world() const { return tick->world; }
    ScriptOutput& output() const { return tick->scripting->output; }
    const ComponentType& type() const { return world().registry()[script]; }

    /// Empty for one that was spawned.
    std::string idOf(Entity other);
    /// Its name, or else its id, or its prefab's name.
    std::string nameOf(Entity other);
    /// The first living entity with that name, or else the one with that id, or nothing.
    Entity named(std::string_view name);

    void print(std::string text, int line);

private:
    /// The entities that the level has in play, which are the same in every call.
    void indexLevel();

    std::map<Entity, const LevelEntity*> byHandle_;
    std::multimap<std::string_view, Entity> byName_;
};

inline Scope& scopeOf(lua_State* lua) {
    return *Sandbox::of(lua).scope;
}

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

// An entity is its handle in the bits of a light userdata, so it needs no memory, equals itself and
// can be a key. No other light userdata ever reaches a script.

/// Pushes nil for a handle to nothing.
inline void pushEntity(lua_State* lua, Entity entity) {
    entity ? lua_pushlightuserdata(lua, std::bit_cast<void*>(entity)) : lua_pushnil(lua);
}

inline Entity toEntity(lua_State* lua, int index) {
    return std::bit_cast<Entity>(lua_touserdata(lua, index));
}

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
