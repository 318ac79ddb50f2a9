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

// An entity is its handle in the bits of a light userdata, so it needs no memory, equals itself and
// can be a key. No other light userdata ever reaches a script.

/// Pushes nil for a handle to nothing.
inline void pushEntity(lua_State* lua, Entity entity) {
    entity ? lua_pushlightuserdata(lua, std::bit_cast<void*>(entity)) : lua_pushnil(lua);
}

inline Entity toEntity(lua_State* lua, int index) {
    return std::bit_cast<Entity>(lua_touserdata(lua, index));
}

} // namespace gantry::script
