#include "shared/script/hidden_state.h"

#include "shared/script/bytecode.h"
#include "shared/script/internals.h"
#include "shared/script/library.h"
#include "shared/script/sandbox.h"

#include <fmt/format.h>

#include <set>

namespace gantry::script {
namespace {

constexpr const char* declareAField =
    "which is hidden state that rewinding and replays would miss. "
    "Declare a field for it, with state = true.";

/// Where the metatable of a read-only table has its length, within its array.
constexpr int lengthSlot = 1;

int refuseFileTable(lua_State* lua) {
    raise(lua, fmt::format("It changes a table of the file, {}", declareAField));
}

/// Visits all that a script's table leads to. What waits to be visited is a list on Lua's stack.
class Walk {
public:
    explicit Walk(lua_State* lua) : lua_(lua), waiting_(lua_gettop(lua) + 1) {
        lua_newtable(lua_);
        enlist(-2);
    }

    void run() {
        for (lua_Integer next = 1; next <= count_; ++next) {
            Sandbox::of(lua_).charge(10);
            if (lua_rawgeti(lua_, waiting_, next) == LUA_TTABLE) {
                visitTable();
            } else {
                visitFunction();
            }
            lua_settop(lua_, waiting_);
        }
        lua_pop(lua_, 1);
        // The order of the walk differs from run to run, so the first in the file is the one told.
        if (!faults_.empty()) {
            raiseAt(lua_, faults_.begin()->first,
                    fmt::format("{}, {}", faults_.begin()->second, declareAField));
        }
    }

private:
    void enlist(int index) {
        if ((lua_istable(lua_, index) || lua_isfunction(lua_, index)) &&
            seen_.insert(lua_topointer(lua_, index)).second) {
            lua_pushvalue(lua_, index);
            lua_rawseti(lua_, waiting_, ++count_);
        }
    }

    void visitTable() {
        // Scripts cannot set a metatable, so one that has it is the library's.
        if (lua_getmetatable(lua_, -1) != 0) {
            return;
        }
        for (lua_pushnil(lua_); lua_next(lua_, -2) != 0; lua_pop(lua_, 1)) {
            enlist(-1);
            enlist(-2);
        }
        makeReadOnly(lua_, refuseFileTable);
    }

    void visitFunction() {
        int upvalues = 0;
        for (; lua_getupvalue(lua_, -1, upvalues + 1); lua_pop(lua_, 1)) {
            enlist(-1);
            ++upvalues;
        }
        if (lua_iscfunction(lua_, -1) != 0) {
            // An iterator that has a place to remember has more than one.
            if (upvalues > 1 && !isPaid(lua_, -1)) {
                faults_.emplace(1, "The file keeps an iterator");
            }
        } else if (upvalues > 0) {
            const std::string dump = dumpOf(lua_);
            Sandbox::of(lua_).charge(std::ssize(dump) / 4);
            if (const auto write = firstUpvalueWrite(dump)) {
                faults_.emplace(write->line,
                                fmt::format("It changes the file's local \"{}\"", write->name));
            }
        }
    }

    lua_State* lua_;
    int waiting_;
    lua_Integer count_ = 0;
    std::set<const void*> seen_;
    std::set<std::pair<int, std::string>> faults_; ///< Each with its line.
};

} // namespace

void makeReadOnly(lua_State* lua, lua_CFunction refuse) {
    const int table = lua_gettop(lua);
    int listed = 0;
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 2)) {
        listed += lua_rawgeti(lua, table, listed + 1) != LUA_TNIL ? 1 : 0;
        ++count;
    }
    lua_createtable(lua, 1, 2);
    lua_createtable(lua, listed, count - listed);
    const int contents = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, contents);
        lua_pushvalue(lua, -1);
        lua_pushnil(lua);
        lua_rawset(lua, table);
    }
    lua_setfield(lua, -2, "__index");
    setFunctions(lua, {{{"__newindex", refuse}}});
    lua_pushinteger(lua, listed);
    lua_rawseti(lua, -2, lengthSlot);
    lua_setmetatable(lua, table);
}

std::optional<lua_Integer> readOnlyLength(lua_State* lua, int index) {
    const internals::HashTable* metatable = internals::tableAt(lua, index).metatable;
    if (!metatable) {
        return std::nullopt;
    }
    // Only `self` has a metatable with no length, and it has no items.
    return metatable->arraySize < lengthSlot ? 0 : metatable->array[lengthSlot - 1].content.integer;
}

void seeThrough(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    const int type = luaL_getmetafield(lua, index, "__index");
    if (type == LUA_TTABLE) {
        lua_replace(lua, index);
    } else if (type != LUA_TNIL) {
        raise(lua, "A component's fields are read by name, and cannot be listed.");
    }
}

void forbidHiddenState(lua_State* lua) {
    Walk(lua).run();
}

} // namespace gantry::script
