#pragma once

#include <lua.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace gantry::script {

struct UpvalueWrite {
    std::string name;
    int line = 0;
};

/// Where a function, or one that it makes, assigns to a variable from outside it. Looking once, at
/// loading, gives the very line and costs play nothing.
std::optional<UpvalueWrite> firstUpvalueWrite(std::string_view dump);

/// What lua_dump() gives for the Lua function on top of the stack.
std::string dumpOf(lua_State* lua);

} // namespace gantry::script
