#include "shared/script/bytecode.h"

#include "shared/script/internals.h"

#include <cstdint>
#include <cstring>
#include <vector>

static_assert(LUA_VERSION_NUM == 504, "This reads what ldump.c of Lua 5.4 writes.");

namespace gantry::script {
namespace {

constexpr std::size_t headerBytes = 16 + sizeof(lua_Integer) + sizeof(lua_Number);

/// In place of a step from the line before: the line is in a list of its own.
constexpr int listedLine = -128;

class DumpReader {
public:
    explicit DumpReader(std::string_view dump) : rest_(dump.substr(headerBytes)) {}

    /// A function's first line, and its instructions.
    std::pair<int, std::vector<internals::Instruction>> head() {
        text(); // Its file.
        const int firstLine = static_cast<int>(count());
        count();  // Its last line.
        bytes(3); // Its parameters and stack.
        std::vector<internals::Instruction> code(count());
        const std::string_view packed = bytes(code.size() * sizeof(internals::Instruction));
        std::memcpy(code.data(), packed.data(), packed.size());
        return {firstLine, std::move(code)};
    }

    /// `isOutside` says which upvalues of the enclosing function come from outside the outermost,
    /// and is null for that one itself.
    std::optional<UpvalueWrite> function(const std::vector<bool>* isOutside) {
        const auto [firstLine, code] = head();
        skipConstants();
        std::vector<bool> outside;
        for (std::size_t left = count(); left > 0; --left) {
            const std::string_view upvalue = bytes(3);
            const bool isParentsLocal = upvalue[0] != 0;
            outside.push_back(!isOutside || (!isParentsLocal &&
                                             isOutside->at(static_cast<std::uint8_t>(upvalue[1]))));
        }
        for (std::size_t left = count(); left > 0; --left) {
            if (auto found = function(&outside)) {
                return found;
            }
        }
        const std::vector<int> lineOf = lines(firstLine);
        const std::vector<std::string_view> names = upvalueNames();
        for (std::size_t index = 0; index < lineOf.size(); ++index) {
            const internals::Instruction instruction = code.at(index);
            const int upvalue = instruction.b();
            if (instruction.operation() == internals::Operation::SetUpvalue &&
                outside.at(upvalue)) {
                return UpvalueWrite{std::string(names.at(upvalue)), lineOf[index]};
            }
        }
        return std::nullopt;
    }

private:
    std::string_view bytes(std::size_t size) {
        const std::string_view taken = rest_.substr(0, size);
        rest_ = rest_.substr(size);
        return taken;
    }

    unsigned byte() { return static_cast<std::uint8_t>(bytes(1).front()); }

    /// Seven bits to a byte. The last has its top bit set.
    std::size_t count() {
        std::size_t number = 0;
        for (unsigned next = 0; next < 0x80;) {
            next = byte();
            number = number << 7U | (next & 0x7fU);
        }
        return number;
    }

    std::string_view text() {
        const std::size_t size = count();
        return bytes(size == 0 ? 0 : size - 1);
    }

    void skipConstants() {
        static_assert(sizeof(lua_Integer) == sizeof(lua_Number));
        for (std::size_t left = count(); left > 0; --left) {
            const unsigned type = byte() & 0xfU;
            if (type == LUA_TNUMBER) {
                bytes(sizeof(lua_Number));
            } else if (type == LUA_TSTRING) {
                text();
            }
        }
    }

    /// Of each instruction.
    std::vector<int> lines(int line) {
        const std::string_view steps = bytes(count());
        count(); // How many are listed.
        std::vector<int> found;
        for (const char step : steps) {
            if (static_cast<std::int8_t>(step) == listedLine) {
                count(); // The instruction, which is this one.
                line = static_cast<int>(count());
            } else {
                line += static_cast<std::int8_t>(step);
            }
            found.push_back(line);
        }
        return found;
    }

    std::vector<std::string_view> upvalueNames() {
        for (std::size_t locals = count(); locals > 0; --locals) {
            text();
            count();
            count();
        }
        std::vector<std::string_view> names(count());
        for (std::string_view& name : names) {
            name = text();
        }
        return names;
    }

    std::string_view rest_;
};

} // namespace

std::optional<UpvalueWrite> firstUpvalueWrite(std::string_view dump) {
    return DumpReader(dump).function(nullptr);
}

std::string dumpOf(lua_State* lua) {
    const auto append = [](lua_State*, const void* bytes, std::size_t size, void* text) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
        return 0;
    };
    std::string dump;
    lua_dump(lua, append, &dump, 0);
    return dump;
}

} // namespace gantry::script
