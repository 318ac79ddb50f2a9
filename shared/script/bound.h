#pragma once

#include <lua.hpp>

#include <optional>

namespace gantry::script {

/// The most steps that a call of the function on top of the stack can take, if that is plain to
/// see and small. It is when the function has no slow instruction, can reach no function of its
/// file, and loops only between whole numbers that the file gives: `for i = 1, #weights do`.
/// The file must have been through forbidHiddenState(), so that what is seen here cannot change.
std::optional<int> boundOfFunction(lua_State* lua);

} // namespace gantry::script
