#pragma once

#include <lua.hpp>

#include <cstdint>

// What work costs in steps, so that no step stands for much more time than another. A price follows
// only what a script has done: never an address, the seed of Lua's hashes or the collector.

namespace gantry::script {

/// What one entry of a table counts as. Its true size depends on the table's layout.
constexpr std::int64_t bytesPerEntry = 64;
/// Reading or copying this many bytes of a string is one step.
constexpr std::int64_t bytesPerStep = 16;

struct Price {
    std::int64_t steps = 0;
    std::int64_t bytes = 0; ///< Of the entries that tables gain.
    std::int64_t gaps = 0;  ///< Entries that may be left empty, which `next` must step over.
};

/// What the instruction at which a count hook fired costs, beyond the one step that each does.
Price priceOfInstruction(lua_State* lua, const lua_Debug& event);

/// For a call of the library or the API, which may read through its arguments from `first` on.
std::int64_t stepsOfCall(lua_State* lua, int first);
/// For a table that is made from that many values, of which any may be nil.
Price priceOfList(std::int64_t items);

/// For going through a string, or all the digits of a vast or tiny number.
std::int64_t stepsToRead(lua_State* lua, int index);
/// For `..` on that value.
std::int64_t stepsToJoin(lua_State* lua, int index);
/// For `<` on the two values.
std::int64_t stepsToOrder(lua_State* lua, int one, int other);

} // namespace gantry::script
