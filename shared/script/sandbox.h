#pragma once

#include "shared/script/source.h"

#include <lua.hpp>

#include <chrono>
#include <clocale>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

namespace gantry::script {

constexpr std::int64_t maxSteps = 5'000'000;
constexpr std::size_t maxMemory = std::size_t{32} << 20U;
constexpr std::size_t maxStringBytes = std::size_t{256} << 10U;

/// What a script may still spend in this tick.
struct Allowance {
    std::int64_t steps = maxSteps;
    /// Steps count alike on every machine. This only catches those that are far slower than most.
    std::chrono::nanoseconds processorTime = std::chrono::milliseconds(333);
};

struct Failure {
    std::string message; ///< A sentence.
    int line = 0;        ///< Zero if no line of a script was running.
    bool isOverrun = false;
};

struct Scope;

/// A Lua state in which a stranger's script can do no harm, and does the same on every machine.
class Sandbox {
public:
    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    static Sandbox& of(lua_State* lua) { return **static_cast<Sandbox**>(lua_getextraspace(lua)); }

    /// All use of the state goes through here. `work` starts with an empty stack, and a Lua error
    /// unwinds it as an exception would.
    std::optional<Failure> protect(Allowance& allowance,
                                   const std::function<void(lua_State*)>& work);

    // These are for use within protect().

    /// Runs the top level of a script, and pushes the table that it returns.
    void runFile(const Source& source);
    /// The most steps that a call of the function on top of the stack can take, if it is short, has
    /// no loop and can reach no other function of its script.
    std::optional<int> boundOfFunction();
    /// Counting steps doubles what they cost. Use this for a function that has a bound, and charge
    /// that for each call instead. Counting starts again if it makes a long string.
    void stopCounting() { lua_sethook(lua_, nullptr, 0, 0); }
    /// Takes steps from the allowance for work that Lua's hook cannot see.
    void charge(std::int64_t steps);
    /// Fails in a way that no script can catch.
    [[noreturn]] void overrun(const std::string& message);
    [[noreturn]] void overrunMemory();
    [[noreturn]] void overrunString();
    bool hasOverrun() const { return hasOverrun_; }

    /// The call that is under way. Null while a script is being loaded.
    Scope* scope = nullptr;

private:
    static void* allocate(void* self, void* block, std::size_t oldSize, std::size_t size);
    static void hook(lua_State* lua, lua_Debug* event);
    static int noteLine(lua_State* lua);
    void checkMemory();
    void checkTime();

    std::size_t used_ = 0;
    bool isMemorySuspect_ = false;
    bool hasLongString_ = false;
    bool hasOverrun_ = false;
    int failedLine_ = 0;
    Allowance* allowance_ = nullptr;
    std::chrono::steady_clock::time_point nextLook_;
    std::optional<std::chrono::nanoseconds> lastProcessorTime_;
    lua_State* lua_ = nullptr;
};

[[noreturn]] void raise(lua_State* lua, const std::string& message);
/// For a fault that belongs to a line other than the one that is running.
[[noreturn]] void raiseAt(lua_State* lua, int line, const std::string& message);

/// Fails unless the value is a string or a number. It lasts as long as that stays on the stack.
std::string_view checkText(lua_State* lua, int index);
void pushText(lua_State* lua, std::string_view text);

/// Adds functions to the table on top of the stack.
void setFunctions(lua_State* lua, std::span<const luaL_Reg> functions);

/// The line of the script that is running, or zero.
int currentLine(lua_State* lua);

} // namespace gantry::script
