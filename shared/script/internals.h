#pragma once

#include <lua.hpp>

#include <cstdint>
#include <span>

static_assert(LUA_VERSION_NUM == 504, "These follow lopcodes.h, lobject.h and lstate.h of 5.4.");

// All that Gantry knows of Lua beyond its API. The headers that say it are not installed. Each
// struct has only the first members of Lua's, which are the same in every 5.4.

namespace gantry::script::internals {

enum class Operation : std::uint8_t {
    LoadInteger = 1,
    LoadFalse = 5,
    LoadNils = 8,
    GetUpvalue = 9,
    SetUpvalue = 10,
    GetTable = 12,
    SetTable = 16,
    MakeTable = 19,
    AddInteger = 21,
    ModuloConstant = 25,
    Modulo = 37,
    Power = 38,
    Metamethod = 46,
    MetamethodWithInteger = 47,
    MetamethodWithConstant = 48,
    Concatenate = 53,
    Jump = 56,
    Equal = 57,
    Less = 58,
    LessOrEqual = 59,
    EqualToConstant = 60,
    Call = 68,
    TailCall = 69,
    Return = 70,
    EndFor = 73,
    StartFor = 74,
    StartIterator = 75,
    SetList = 78,
    MakeClosure = 79,
    Varargs = 80,
};

struct Instruction {
    std::uint32_t bits;

    Operation operation() const { return static_cast<Operation>(bits & 0x7fU); }
    int a() const { return static_cast<int>(bits >> 7U & 0xffU); }
    int b() const { return static_cast<int>(bits >> 16U & 0xffU); }
    int c() const { return static_cast<int>(bits >> 24U); }
    int bx() const { return static_cast<int>(bits >> 15U); }
    int signedBx() const { return bx() - ((1 << 16) - 1); }
    int signedC() const { return c() - 127; }
    int jump() const { return static_cast<int>(bits >> 7U) - ((1 << 24) - 1); }
    bool isCConstant() const { return (bits >> 15U & 1U) != 0; }
};

enum class Tag : std::uint8_t {
    Nil = 0,
    False = 1,
    Integer = 3,
    True = 17,
    Float = 19,
    LongString = 84
};

struct Function;

union Content {
    lua_Integer integer;
    lua_Number number;
    const Function* function;
};

/// TValue
struct TaggedValue {
    Content content;
    Tag tag;
};

/// Node: one entry of a table, outside its array.
struct Entry {
    Content content;
    Tag tag;
    Tag keyTag;
    int next;
    Content key;
};

/// Table
struct HashTable {
    void* next;
    std::uint8_t tag, marks, flags, entryBits;
    unsigned arraySize;
    TaggedValue* array;
    Entry* entries;
    Entry* lastFree;
    const HashTable* metatable;
};

/// Proto
struct Prototype {
    void* next;
    std::uint8_t tag, marks, parameterCount, hasVarargs, frameSize;
    int upvalueCount, constantCount, codeSize, lineCount, innerCount, localCount, listedLineCount;
    int firstLine, lastLine;
    const TaggedValue* constants;
    const Instruction* code;
    const Prototype* const* inner;
};

/// LClosure
struct Function {
    void* next;
    std::uint8_t tag, marks, upvalueCount;
    void* nextGrey;
    const Prototype* prototype;
};

/// CallInfo. From `following` on, only that of a Lua function.
struct Frame {
    const TaggedValue* function;
    const TaggedValue* top;
    const Frame* caller;
    const Frame* callee;
    const Instruction* following;
    int trap;
    int varargCount;

    const Prototype& prototype() const { return *function->content.function->prototype; }
    /// The one that is about to run, as a count hook sees it.
    Instruction instruction() const { return following[-1]; }
};

inline const Frame& frameOf(const lua_Debug& event) {
    return *reinterpret_cast<const Frame*>(event.i_ci);
}

/// Of the C function that is running.
inline std::span<const TaggedValue> argumentsOf(lua_State* lua) {
    lua_Debug running; // NOLINT(cppcoreguidelines-pro-type-member-init): Clearing it is slow.
    lua_getstack(lua, 0, &running);
    return {frameOf(running).function + 1, static_cast<std::size_t>(lua_gettop(lua))};
}

inline const HashTable& tableAt(lua_State* lua, int index) {
    return *static_cast<const HashTable*>(lua_topointer(lua, index));
}

/// They stay where they are until the table at `index` gets a new key.
inline std::span<Entry> entriesOf(lua_State* lua, int index) {
    const HashTable& table = tableAt(lua, index);
    return {table.entries, std::size_t{1} << table.entryBits};
}

} // namespace gantry::script::internals
