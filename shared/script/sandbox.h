#pragma once

#include "shared/script/price.h"
#include "shared/script/source.h"

#include <lua.hpp>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

namespace gantry::script {

constexpr std::int64_t maxSteps = 5'000'000;
constexpr std::int64_t maxBytes = std::int64_t{80} << 20U;
constexpr std::size_t maxStringBytes = std::size_t{256} << 10U;

/// What loading a script has shown of it, on which some prices depend.
struct Bulk {
    std::int64_t fileBytes = 0;
    /// One step on such a string can take as long as thousands of others, so more are looked at.
    bool hasLongText = false;
};

/// What a script may still spend in this tick. It counts alike on every machine and in every run.
struct Allowance {
    std::int64_t steps = maxSteps;
    /// For calls that have a bound. A branch may skip most of one, so charging it to `steps` would
    /// stop scripts that are within the limit. There are few, since a slow step is priced as one.
    std::int64_t uncountedSteps = maxSteps / 10;
    /// Of all that it makes, since what is still in use at any moment depends on the collector.
    std::int64_t bytes = maxBytes;
    Bulk bulk;
    /// Only for the last resort: see setLastResortTime().
    std::chrono::nanoseconds timeSpent{};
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
    /// Call it before each call of a function that has a bound. Counting steps doubles what they
    /// cost, so it stops if the allowance covers them, until the call comes by a long string.
    void expectAtMost(int steps);
    /// Call it before each callback. No table outlasts one, and so no gap does.
    void forgetGaps() { gaps_ = 0; }
    /// Takes steps from the allowance for work that Lua's hook cannot see.
    void charge(std::int64_t steps) {
        allowance_->steps -= std::min(steps, maxSteps + 1);
        if (allowance_->steps < nextCheck_) {
            checkLimits();
        }
    }
    /// As charge() does every so often.
    void checkLimits();
    void pay(const Price& price);
    /// For going through one table with `lua_next`, besides what it holds.
    void chargeForGaps() { charge((gaps_ + allowance_->bulk.fileBytes / 4) / 16); }
    /// For an error, whose message Lua works out from the code of the function.
    void chargeForError() { charge(500 + allowance_->bulk.fileBytes / 32); }
    std::int64_t stepsLeft() const { return allowance_->steps; }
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
    void noteObject(bool isString, std::size_t size);
    void hookAfter(int steps);
    int drawInterval();
    void checkTime();

    std::size_t used_ = 0;
    std::int64_t gaps_ = 0;
    std::int64_t nextCheck_ = 0; ///< The limits are checked when fewer steps than this are left.
    int interval_ = 0;           ///< Steps from one call of the hook to the next. Zero if none.
    std::uint32_t hookCount_ = 0;
    bool hasOverlongString_ = false;
    bool hasOverrun_ = false;
    int failedLine_ = 0;
    Allowance* allowance_ = nullptr;
    std::chrono::nanoseconds lastLook_{};
    std::chrono::nanoseconds lastProcessorTime_{};
    bool hasLooked_ = false; ///< At the processor's clock, within this protect().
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
