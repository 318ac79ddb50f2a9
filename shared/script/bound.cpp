#include "shared/script/bound.h"

#include "shared/script/hidden_state.h"
#include "shared/script/internals.h"
#include "shared/script/library.h"

#include <algorithm>
#include <map>
#include <set>
#include <vector>

namespace gantry::script {
namespace {

using internals::Instruction;
using internals::Operation;

/// No limit is checked during such a call, so it must be brief whatever its steps do.
constexpr int mostBoundedSteps = 500;
constexpr int mostValuesLookedAt = 1000;
/// Lua compares and hashes a string of up to this size without reading it.
constexpr std::size_t shortStringBytes = 40;

bool isShortString(lua_State* lua, int index) {
    return lua_type(lua, index) == LUA_TSTRING && lua_rawlen(lua, index) <= shortStringBytes;
}

bool isWholeWithin(lua_State* lua, int index, lua_Integer low, lua_Integer high) {
    return lua_isinteger(lua, index) != 0 && lua_tointeger(lua, index) >= low &&
           lua_tointeger(lua, index) <= high;
}

/// Whether every use of the value on top of the stack, and of all that it leads to, is quick or
/// pays for itself. `looksLeft` ends the search of a table that is vast or holds itself.
bool isHarmless(lua_State* lua, int& looksLeft) {
    const int value = lua_gettop(lua);
    if (--looksLeft < 0) {
        return false;
    }
    if (!lua_istable(lua, value)) {
        return lua_type(lua, value) <= LUA_TNUMBER || isShortString(lua, value) ||
               isPaid(lua, value);
    }
    luaL_checkstack(lua, 4, nullptr);
    lua_pushglobaltable(lua);
    bool harmless = true;
    if (lua_rawequal(lua, value, -1) == 0) {
        const lua_Integer length = readOnlyLength(lua, value).value_or(0);
        lua_pushvalue(lua, value);
        seeThrough(lua, -1);
        for (lua_pushnil(lua); harmless && lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
            // Other numbers can be chosen to share a hash, which makes them slow to look up.
            harmless = (isShortString(lua, -2) || isWholeWithin(lua, -2, 1, length)) &&
                       isHarmless(lua, looksLeft);
        }
    }
    lua_settop(lua, value);
    return harmless;
}

/// A value that is the same in every call, and that a loop's range can be made of.
struct Constant {
    enum class Kind : std::uint8_t { Unknown, False, Whole, List };
    Kind kind = Kind::Unknown;
    std::int64_t number = 0; ///< Of a list, its length.
};

Constant constantOnTop(lua_State* lua) {
    // Sums and differences of these cannot overflow.
    constexpr lua_Integer largest = lua_Integer{1} << 32U;
    if (isWholeWithin(lua, -1, -largest, largest)) {
        return {Constant::Kind::Whole, lua_tointeger(lua, -1)};
    }
    const auto length = lua_istable(lua, -1) ? readOnlyLength(lua, -1) : std::nullopt;
    return length ? Constant{Constant::Kind::List, *length} : Constant{};
}

/// Of the function on top of the stack, if all are harmless.
std::optional<std::vector<Constant>> harmlessUpvalues(lua_State* lua) {
    std::vector<Constant> upvalues;
    int looksLeft = mostValuesLookedAt;
    for (int upvalue = 1; lua_getupvalue(lua, -1, upvalue); ++upvalue) {
        const bool harmless = isHarmless(lua, looksLeft);
        upvalues.push_back(constantOnTop(lua));
        lua_pop(lua, 1);
        if (!harmless) {
            return std::nullopt;
        }
    }
    return upvalues;
}

/// What the instructions just before a loop have put into its registers.
class Registers {
public:
    explicit Registers(std::span<const Constant> upvalues) : upvalues_(upvalues) {}

    void forget() { known_.clear(); }

    void follow(Instruction instruction) {
        switch (instruction.operation()) {
        case Operation::LoadInteger:
            known_[instruction.a()] = {Constant::Kind::Whole, instruction.signedBx()};
            break;
        case Operation::LoadFalse:
            known_[instruction.a()] = {Constant::Kind::False};
            break;
        case Operation::GetUpvalue:
            known_[instruction.a()] = upvalues_[instruction.b()];
            break;
        case Operation::Power: {
            // `#` comes as `false ^`.
            const auto length = numberOf(instruction.c(), Constant::Kind::List);
            const bool isLength = length && numberOf(instruction.b(), Constant::Kind::False);
            known_[instruction.a()] =
                isLength ? Constant{Constant::Kind::Whole, *length} : Constant{};
            break;
        }
        case Operation::AddInteger: {
            const auto whole = numberOf(instruction.b(), Constant::Kind::Whole);
            known_[instruction.a()] =
                whole ? Constant{Constant::Kind::Whole, *whole + instruction.signedC()}
                      : Constant{};
            break;
        }
        case Operation::Metamethod: // These only finish the instruction before them.
        case Operation::MetamethodWithInteger:
            break;
        default:
            forget();
        }
    }

    /// At least one. The loop's start, end and step are in the registers from `first` on.
    std::optional<std::int64_t> roundsOfLoop(int first) const {
        const auto start = numberOf(first, Constant::Kind::Whole);
        const auto end = numberOf(first + 1, Constant::Kind::Whole);
        const auto step = numberOf(first + 2, Constant::Kind::Whole);
        if (!start || !end || !step || *step == 0) {
            return std::nullopt;
        }
        return std::max<std::int64_t>((*end - *start) / *step, 0) + 1;
    }

private:
    std::optional<std::int64_t> numberOf(int place, Constant::Kind kind) const {
        const auto found = known_.find(place);
        const bool isKnown = found != known_.end() && found->second.kind == kind;
        return isKnown ? std::optional(found->second.number) : std::nullopt;
    }

    std::span<const Constant> upvalues_;
    std::map<int, Constant> known_;
};

bool isQuickAndOnward(Instruction instruction) {
    switch (instruction.operation()) {
    case Operation::Jump:
        return instruction.jump() >= 0;
    case Operation::SetTable:
    case Operation::ModuloConstant:
    case Operation::Modulo:
    case Operation::Concatenate:
    case Operation::StartIterator:
    case Operation::SetList:
    case Operation::MakeClosure:
        return false;
    default:
        return true;
    }
}

/// As if no branch skipped anything, and no loop ended early.
std::optional<int> boundOfCode(std::span<const Instruction> code, Registers registers) {
    std::int64_t steps = 0;
    std::vector<std::int64_t> times{1}; // How often the function runs, and each open loop's body.
    std::set<std::ptrdiff_t> landings;
    for (std::ptrdiff_t place = 0; place < std::ssize(code); ++place) {
        const Instruction instruction = code[place];
        steps += times.back();
        if (steps > mostBoundedSteps || !isQuickAndOnward(instruction)) {
            return std::nullopt;
        }
        if (landings.contains(place)) {
            registers.forget();
        }
        if (instruction.operation() == Operation::Jump) {
            landings.insert(place + 1 + instruction.jump());
        } else if (instruction.operation() == Operation::StartFor) {
            const auto rounds = registers.roundsOfLoop(instruction.a());
            if (!rounds) {
                return std::nullopt;
            }
            times.push_back(times.back() * *rounds);
        } else if (instruction.operation() == Operation::EndFor) {
            times.pop_back();
        }
        registers.follow(instruction);
    }
    return static_cast<int>(steps);
}

} // namespace

std::optional<int> boundOfFunction(lua_State* lua) {
    if (lua_type(lua, -1) != LUA_TFUNCTION || lua_iscfunction(lua, -1) != 0) {
        return std::nullopt;
    }
    const auto& own = *static_cast<const internals::Function*>(lua_topointer(lua, -1))->prototype;
    const auto upvalues = harmlessUpvalues(lua);
    const bool hasLongString =
        std::any_of(own.constants, own.constants + own.constantCount, [](const auto& constant) {
            return constant.tag == internals::Tag::LongString;
        });
    if (!upvalues || hasLongString) {
        return std::nullopt;
    }
    return boundOfCode({own.code, own.code + own.codeSize}, Registers(*upvalues));
}

} // namespace gantry::script
