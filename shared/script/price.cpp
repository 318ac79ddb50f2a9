#include "shared/script/price.h"

#include "shared/script/internals.h"
#include "shared/script/sandbox.h"

#include <algorithm>
#include <cmath>

namespace gantry::script {
namespace {

using internals::Frame;
using internals::Instruction;
using internals::Operation;
using internals::Tag;

constexpr std::int64_t stepsPerNativeCall = 3;
constexpr std::int64_t stepsPerHashedEntry = 12;
constexpr std::int64_t valuesPerStep = 4;
constexpr std::int64_t comparedBytesPerStep = 512;

/// Zero unless it is a string.
std::int64_t textBytes(lua_State* lua, int index) {
    return lua_type(lua, index) == LUA_TSTRING ? std::ssize(checkText(lua, index)) : 0;
}

/// The C library divides and prints such a number bit by bit.
std::int64_t stepsForDigits(double number) {
    const double size = std::abs(number);
    const bool isEveryday = size == 0 || (size > 1e-9 && size < 1e9) || !std::isfinite(size);
    return isEveryday ? 0 : std::abs(std::ilogb(size)) / 2;
}

/// As ltable.c hashes a number, which is without a seed.
lua_Unsigned hashOfNumber(lua_State* lua, int index) {
    int isWhole = 0;
    const lua_Integer whole = lua_tointegerx(lua, index, &isWhole);
    const double number = lua_tonumber(lua, index);
    if (isWhole != 0 || !std::isfinite(number)) {
        return whole;
    }
    int exponent = 0;
    const auto digits =
        static_cast<std::int64_t>(std::floor(std::frexp(number, &exponent) * 0x1p31));
    const auto sum = static_cast<std::uint32_t>(digits + exponent);
    return std::min(sum, ~sum);
}

/// Lua goes along all the keys with the same hash. Numbers can be chosen to share one.
std::int64_t stepsToLookUp(lua_State* lua, int table, int key) {
    if (lua_type(lua, key) != LUA_TNUMBER || !lua_istable(lua, table)) {
        return textBytes(lua, key) / comparedBytesPerStep;
    }
    const int top = lua_gettop(lua);
    // A read-only table has its contents in another.
    const bool isCover = luaL_getmetafield(lua, table, "__index") == LUA_TTABLE;
    const std::span<const internals::Entry> entries =
        internals::entriesOf(lua, isCover ? -1 : table);
    lua_settop(lua, top);
    std::int64_t passed = 0;
    for (const auto* entry = &entries[hashOfNumber(lua, key) % ((entries.size() - 1) | 1U)];
         entry->next != 0; entry += entry->next) {
        passed += entry->keyTag == Tag::Integer || entry->keyTag == Tag::Float ? 1 : 0;
    }
    // Everyday keys never gather so many.
    constexpr std::int64_t crowd = 32;
    return passed / crowd * crowd / 4;
}

bool extendsList(lua_State* lua, int table, int key) {
    const lua_Integer place = lua_isinteger(lua, key) != 0 ? lua_tointeger(lua, key) : 0;
    if (place <= 1) {
        return place == 1;
    }
    const bool follows = lua_rawgeti(lua, table, place - 1) != LUA_TNIL;
    lua_pop(lua, 1);
    return follows;
}

Price priceOfStore(lua_State* lua, const Frame& frame) {
    const Instruction store = frame.instruction();
    const int table = store.a() + 1;
    const int key = store.b() + 1;
    Price price{.steps = stepsToLookUp(lua, table, key)};
    if (store.isCConstant() ? frame.prototype().constants[store.c()].tag == Tag::Nil
                            : lua_isnil(lua, store.c() + 1)) {
        price.gaps = 1;
    } else if (lua_istable(lua, table)) {
        lua_pushvalue(lua, key);
        if (lua_rawget(lua, table) == LUA_TNIL) {
            price.bytes = bytesPerEntry;
            price.steps += extendsList(lua, table, key) ? 0 : stepsPerHashedEntry;
        }
        lua_pop(lua, 1);
    }
    return price;
}

std::int64_t stepsOfInstruction(lua_State* lua, const Frame& frame) {
    const Instruction next = frame.instruction();
    // A hook's stack is the registers of the function that it interrupts.
    const int a = next.a() + 1;
    const int b = next.b() + 1;
    const int c = next.c() + 1;
    switch (next.operation()) {
    case Operation::LoadNils:
        return next.b() / 32;
    case Operation::MakeTable:
        return 4;
    case Operation::GetTable:
        return stepsToLookUp(lua, b, c);
    case Operation::Equal:
        return std::min(textBytes(lua, a), textBytes(lua, b)) / comparedBytesPerStep;
    case Operation::EqualToConstant:
        return textBytes(lua, a) / comparedBytesPerStep;
    case Operation::Less:
    case Operation::LessOrEqual:
        return stepsToOrder(lua, a, b);
    case Operation::Modulo:
        return stepsToRead(lua, b) + stepsToRead(lua, c);
    case Operation::ModuloConstant: {
        const auto& [content, tag] = frame.prototype().constants[next.c()];
        return stepsToRead(lua, b) + (tag == Tag::Float ? stepsForDigits(content.number) : 0);
    }
    case Operation::Metamethod:
        // `#` comes as `false ^`, and reads nothing.
        return lua_isboolean(lua, a) && lua_toboolean(lua, a) == 0
                   ? 0
                   : stepsPerNativeCall + stepsToRead(lua, a) + stepsToRead(lua, b);
    case Operation::MetamethodWithInteger:
    case Operation::MetamethodWithConstant:
        return stepsPerNativeCall + stepsToRead(lua, a);
    case Operation::Concatenate: {
        std::int64_t steps = 2;
        for (int index = a; index < a + next.b(); ++index) {
            steps += lua_type(lua, index) == LUA_TNUMBER ? stepsToJoin(lua, index) : 0;
        }
        return steps;
    }
    case Operation::StartFor:
        return (textBytes(lua, a) + textBytes(lua, a + 1) + textBytes(lua, a + 2)) / bytesPerStep;
    case Operation::Call:
    case Operation::TailCall:
    case Operation::Return:
        // With a count of zero, they take all the values that the instruction before gave.
        return next.b() > 0 ? 0 : (lua_gettop(lua) - a) / valuesPerStep;
    case Operation::Varargs:
        return next.c() > 0 ? 0 : frame.varargCount / valuesPerStep;
    case Operation::MakeClosure:
        // Each upvalue is looked for among the frame's.
        return frame.prototype().inner[next.bx()]->upvalueCount * lua_gettop(lua) / 16;
    default:
        return 0;
    }
}

} // namespace

Price priceOfInstruction(lua_State* lua, const lua_Debug& event) {
    const Frame& frame = internals::frameOf(event);
    const Instruction next = frame.instruction();
    if (next.operation() == Operation::SetTable) {
        return priceOfStore(lua, frame);
    }
    if (next.operation() == Operation::SetList) {
        return priceOfList(next.b() > 0 ? next.b() : lua_gettop(lua) - next.a());
    }
    return {.steps = stepsOfInstruction(lua, frame)};
}

std::int64_t stepsOfCall(lua_State* lua, int first) {
    std::int64_t steps = stepsPerNativeCall;
    int index = 0;
    for (const auto& [content, tag] : internals::argumentsOf(lua)) {
        ++index;
        if (tag == Tag::Float) {
            steps += stepsForDigits(content.number);
        } else if (tag == Tag::LongString && index >= first) {
            steps += stepsToRead(lua, index);
        }
    }
    return steps + index / valuesPerStep;
}

Price priceOfList(std::int64_t items) {
    return {.steps = items / valuesPerStep,
            .bytes = items * static_cast<std::int64_t>(sizeof(internals::TaggedValue)),
            .gaps = items};
}

std::int64_t stepsToRead(lua_State* lua, int index) {
    const bool isFloat = lua_type(lua, index) == LUA_TNUMBER && lua_isinteger(lua, index) == 0;
    return isFloat ? stepsForDigits(lua_tonumber(lua, index))
                   : textBytes(lua, index) / bytesPerStep;
}

std::int64_t stepsToJoin(lua_State* lua, int index) {
    const int toWrite = lua_isinteger(lua, index) != 0 ? 4 : 16;
    return (lua_type(lua, index) == LUA_TNUMBER ? toWrite : 1) + stepsToRead(lua, index);
}

std::int64_t stepsToOrder(lua_State* lua, int one, int other) {
    const std::int64_t shared = std::min(textBytes(lua, one), textBytes(lua, other));
    // Lua compares the pieces between zero bytes one at a time.
    const bool hasZero =
        shared > 0 && checkText(lua, one).substr(0, shared).find('\0') != std::string_view::npos;
    return shared / (hasZero ? 2 : comparedBytesPerStep);
}

} // namespace gantry::script
