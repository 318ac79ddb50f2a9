#include "shared/script/sandbox.h"

#include "shared/script/library.h"
#include "shared/script/printable.h"
#include "shared/script/scripts.h"

#include <fmt/format.h>

#include <atomic>
#include <charconv>
#include <clocale>
#include <cstdlib>
#include <ctime>
#include <utility>

namespace gantry::script {
namespace {

constexpr int stepsPerCheck = 100;
constexpr std::size_t longTextBytes = std::size_t{8} << 10U;
/// The allowances keep what is truly in use far below this.
constexpr std::size_t refusedMemory = std::size_t{512} << 20U;
/// Lua's messages start with this and a line.
constexpr std::string_view placePrefix = "script:";

constexpr const char* tooMuchMemory = "It uses more than 80 MB of memory at once.";
constexpr const char* tooMuchWork =
    "It does too much work at once. Look for a loop that never ends.";
constexpr const char* tooMuchTime =
    "It takes too long for this computer. Look for a vast table whose keys keep changing.";

std::atomic<std::chrono::milliseconds> lastResortTime{defaultLastResortTime};

/// Lua reads, writes and compares by the thread's locale, which Qt sets to the user's.
class PlainLocale {
public:
    PlainLocale() : before_(uselocale(plain())) {}
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;
    ~PlainLocale() { uselocale(before_); }

private:
    static locale_t plain() {
        static auto* const locale = newlocale(LC_ALL_MASK, "C", nullptr);
        return locale;
    }

    locale_t before_;
};

std::chrono::nanoseconds timeOn(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

int doWork(lua_State* lua) {
    const auto& work = *static_cast<const std::function<void(lua_State*)>*>(lua_touserdata(lua, 1));
    lua_settop(lua, 0);
    try {
        work(lua);
        // The last step may have passed a limit, with no hook after it.
        Sandbox::of(lua).charge(0);
    } catch (const std::exception& error) {
        raise(lua, error.what());
    }
    return 0;
}

/// Takes Lua's note of the place off the front, and makes a sentence of the rest.
Failure failureFrom(std::string_view text, int line) {
    if (text.starts_with(placePrefix)) {
        const char* end = text.data() + text.size();
        const std::string_view rest(
            std::from_chars(&text.front() + placePrefix.size(), end, line).ptr, end);
        text = rest.starts_with(": ") ? rest.substr(2) : text;
    }
    std::string message = printable(text.substr(0, text.find_last_not_of(' ') + 1));
    if (!message.ends_with('.') && !message.ends_with('?') && !message.ends_with('!')) {
        message += '.';
    }
    return {std::move(message), line};
}

} // namespace

Sandbox::Sandbox() {
    lua_ = lua_newstate(allocate, this);
    if (!lua_) {
        throw std::bad_alloc();
    }
    *static_cast<Sandbox**>(lua_getextraspace(lua_)) = this;
    if (Allowance allowance; protect(allowance, openLibrary)) {
        lua_close(lua_);
        throw std::bad_alloc();
    }
}

Sandbox::~Sandbox() {
    lua_close(lua_);
}

std::optional<Failure> Sandbox::protect(Allowance& allowance,
                                        const std::function<void(lua_State*)>& work) {
    const PlainLocale locale;
    allowance_ = &allowance;
    hasOverrun_ = hasOverlongString_ = false;
    failedLine_ = 0;
    gaps_ = 0;
    nextCheck_ = std::max<std::int64_t>(allowance.steps - stepsPerCheck, 0);
    hasLooked_ = false;
    lastLook_ = timeOn(CLOCK_MONOTONIC_COARSE);
    // The hook starts afresh, so that nothing depends on what the state did before.
    hookCount_ = 0;
    hookAfter(drawInterval());
    lua_pushcfunction(lua_, noteLine);
    lua_pushcfunction(lua_, doWork);
    lua_pushlightuserdata(lua_, const_cast<void*>(static_cast<const void*>(&work)));
    const int status = lua_pcall(lua_, 1, 0, 1);
    allowance_ = nullptr;
    std::optional<Failure> failure;
    if (status == LUA_ERRMEM) {
        failure = {tooMuchMemory, failedLine_, true};
    } else if (status != LUA_OK) {
        const bool isText = lua_type(lua_, -1) == LUA_TSTRING;
        failure = failureFrom(isText ? checkText(lua_, -1) : "It failed", failedLine_);
        failure->isOverrun = hasOverrun_;
    }
    lua_settop(lua_, 0);
    if (failure && failure->isOverrun) {
        lua_gc(lua_, LUA_GCCOLLECT);
    }
    return failure;
}

void Sandbox::runFile(const Source& source) {
    const std::string code = source.withOwnOperators();
    allowance_->bulk.fileBytes = std::ssize(code);
    if (code.starts_with(LUA_SIGNATURE)) {
        raiseAt(lua_, 1, "This is compiled bytecode. A script must be text.");
    }
    if (luaL_loadbufferx(lua_, code.data(), code.size(), "=script", "t") != LUA_OK) {
        lua_error(lua_);
    }
    lua_call(lua_, 0, 1);
    if (!lua_istable(lua_, -1)) {
        raiseAt(lua_, 1, R"(A script must end by returning a table: return { name = "…" }.)");
    }
}

void Sandbox::expectAtMost(int steps) {
    if (steps <= allowance_->uncountedSteps) {
        allowance_->uncountedSteps -= steps;
        if (std::exchange(interval_, 0) > 0) {
            lua_sethook(lua_, nullptr, 0, 0);
        }
    } else if (interval_ == 0) {
        hookAfter(drawInterval());
    }
}

void Sandbox::pay(const Price& price) {
    gaps_ += price.gaps;
    allowance_->bytes -= price.bytes;
    charge(price.steps);
    if (allowance_->bytes < 0) {
        overrunMemory();
    }
}

void Sandbox::overrun(const std::string& message) {
    hasOverrun_ = true;
    // The line is noted now, since a pcall on the way up would lose it.
    raiseAt(lua_, currentLine(lua_), message);
}

void Sandbox::overrunMemory() {
    overrun(tooMuchMemory);
}

void Sandbox::overrunString() {
    overrun("It makes a string of more than 256 KB.");
}

void* Sandbox::allocate(void* self, void* block, std::size_t oldSize, std::size_t size) {
    Sandbox& sandbox = *static_cast<Sandbox*>(self);
    // For a new block, Lua passes the kind of object in place of a size.
    const std::size_t kind = block ? 0 : oldSize;
    const std::size_t others = sandbox.used_ - (block ? oldSize : 0);
    if (size == 0) {
        std::free(block);
        sandbox.used_ = others;
        return nullptr;
    }
    void* moved = size > refusedMemory - others ? nullptr : std::realloc(block, size);
    if (!moved) {
        return nullptr;
    }
    sandbox.used_ = others + size;
    // The rest are the stack and the parts of tables, whose sizes differ from run to run.
    if (kind != 0 && sandbox.allowance_) {
        sandbox.noteObject(kind == LUA_TSTRING, size);
    }
    return moved;
}

void Sandbox::noteObject(bool isString, std::size_t size) {
    constexpr std::size_t header = 32;
    // Short strings are shared, so whether one is new depends on the collector.
    if (isString && size <= 4 * header) {
        return;
    }
    allowance_->bytes -= static_cast<std::int64_t>(size);
    hasOverlongString_ = hasOverlongString_ || (isString && size > maxStringBytes + header);
    const bool isFirstLong =
        isString && size > longTextBytes && !std::exchange(allowance_->bulk.hasLongText, true);
    // Failing from here would lose the line, so the hook does it at the next step.
    if (hasOverlongString_ || allowance_->bytes < 0 || isFirstLong ||
        (isString && interval_ == 0)) {
        nextCheck_ = maxSteps + 1;
        hookAfter(1);
    }
}

void Sandbox::hookAfter(int steps) {
    interval_ = steps;
    lua_sethook(lua_, hook, LUA_MASKCOUNT, steps);
}

/// They vary, so that no loop keeps in step with them and hides a slow instruction.
int Sandbox::drawInterval() {
    std::uint32_t bits = ++hookCount_ * 0x9e3779b9U;
    bits = (bits ^ bits >> 15U) * 0x85ebca6bU;
    return static_cast<int>(allowance_->bulk.hasLongText ? 1 + (bits >> 28U) : 64 + (bits >> 26U));
}

/// Each step since the last call is priced like the one that is next, which is right on average.
void Sandbox::hook(lua_State* lua, lua_Debug* event) {
    Sandbox& sandbox = of(lua);
    const Price each = priceOfInstruction(lua, *event);
    const int count = sandbox.interval_;
    // A new interval costs a walk along all the calls that are under way.
    constexpr int deep = 32;
    constexpr int seldom = 4096;
    lua_Debug frame; // NOLINT(cppcoreguidelines-pro-type-member-init): Clearing it is slow.
    if (const int next = sandbox.drawInterval();
        lua_getstack(lua, deep, &frame) == 0 || sandbox.hookCount_ % seldom == 0) {
        sandbox.hookAfter(next);
    }
    sandbox.pay({count * (1 + each.steps), count * each.bytes, count * each.gaps});
}

int Sandbox::noteLine(lua_State* lua) {
    of(lua).failedLine_ = currentLine(lua);
    return 1;
}

void Sandbox::checkLimits() {
    if (hasOverlongString_) {
        overrunString();
    }
    if (allowance_->bytes < 0) {
        overrunMemory();
    }
    if (allowance_->steps < 0) {
        overrun(tooMuchWork);
    }
    nextCheck_ = std::max<std::int64_t>(allowance_->steps - stepsPerCheck, 0);
    checkTime();
}

/// The processor's clock is slow to read. The coarse one is quick, and moves every few milliseconds
/// even while the program is held up, so it only says when to look.
void Sandbox::checkTime() {
    const std::chrono::nanoseconds now = timeOn(CLOCK_MONOTONIC_COARSE);
    const std::chrono::nanoseconds passed = now - std::exchange(lastLook_, now);
    if (passed.count() == 0) {
        return;
    }
    const std::chrono::nanoseconds time = timeOn(CLOCK_THREAD_CPUTIME_ID);
    std::chrono::nanoseconds spent = time - std::exchange(lastProcessorTime_, time);
    if (!std::exchange(hasLooked_, true)) {
        // Other work has run since the last look. Whatever is running when the coarse clock moves
        // gets that move, as in a profile, so that rounds that are shorter than one add up too.
        constexpr std::chrono::nanoseconds longestMove = std::chrono::milliseconds(10);
        spent = std::clamp(spent, {}, std::min(passed, longestMove));
    }
    allowance_->timeSpent += spent;
    if (allowance_->timeSpent > lastResortTime.load()) {
        overrun(tooMuchTime);
    }
}

void raise(lua_State* lua, const std::string& message) {
    pushText(lua, message);
    lua_error(lua);
    std::abort(); // Not reached.
}

void raiseAt(lua_State* lua, int line, const std::string& message) {
    raise(lua, fmt::format("{}{}: {}", placePrefix, line, message));
}

std::string_view checkText(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* text = luaL_checklstring(lua, index, &size);
    return {text, size};
}

void pushText(lua_State* lua, std::string_view text) {
    lua_pushlstring(lua, text.data(), text.size());
}

void setFunctions(lua_State* lua, std::span<const luaL_Reg> functions) {
    for (const auto& [name, function] : functions) {
        lua_pushcfunction(lua, function);
        lua_setfield(lua, -2, name);
    }
}

int currentLine(lua_State* lua) {
    lua_Debug frame{};
    for (int level = 0; lua_getstack(lua, level, &frame) != 0; ++level) {
        lua_getinfo(lua, "l", &frame);
        if (frame.currentline > 0) {
            return frame.currentline;
        }
    }
    return 0;
}

} // namespace gantry::script

void gantry::setLastResortTime(std::chrono::milliseconds time) {
    script::lastResortTime = time;
}
