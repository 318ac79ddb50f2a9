#include "shared/script/sandbox.h"

#include "shared/script/bytecode.h"
#include "shared/script/library.h"

#include <fmt/format.h>

#include <charconv>
#include <cstdlib>
#include <ctime>

namespace gantry::script {
namespace {

using namespace std::chrono_literals;

constexpr int stepsPerHook = 100;
/// Garbage counts until it is collected, so memory is refused outright only well past the limit.
constexpr std::size_t refusedMemory = 3 * maxMemory;
/// Lua's messages start with this and a line.
constexpr std::string_view placePrefix = "script:";

constexpr const char* tooMuchMemory = "It uses more than 32 MB of memory.";
constexpr const char* tooMuchWork =
    "It does too much work at once. Look for a loop that never ends.";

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

std::chrono::nanoseconds processorTimeOfThread() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

int doWork(lua_State* lua) {
    const auto& work = *static_cast<const std::function<void(lua_State*)>*>(lua_touserdata(lua, 1));
    lua_settop(lua, 0);
    try {
        work(lua);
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
    hasOverrun_ = hasLongString_ = isMemorySuspect_ = false;
    failedLine_ = 0;
    lastProcessorTime_.reset();
    nextLook_ = std::chrono::steady_clock::now() + 1ms;
    // This also restarts the hook's count, so that no step is owed from another call.
    lua_sethook(lua_, hook, LUA_MASKCOUNT, stepsPerHook);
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
    const std::string code = source.withOwnPowers();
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

std::optional<int> Sandbox::boundOfFunction() {
    if (lua_type(lua_, -1) != LUA_TFUNCTION || lua_iscfunction(lua_, -1) != 0) {
        return std::nullopt;
    }
    bool isAlone = true;
    for (int upvalue = 1; lua_getupvalue(lua_, -1, upvalue); ++upvalue) {
        lua_pushglobaltable(lua_);
        isAlone = isAlone && (lua_type(lua_, -2) == LUA_TNUMBER || lua_rawequal(lua_, -1, -2) != 0);
        lua_pop(lua_, 2);
    }
    // A short function also has only short strings, with which no step is slow.
    constexpr std::size_t mostBytes = 4096;
    const std::string dump = dumpOf(lua_);
    return isAlone && dump.size() <= mostBytes ? straightLength(dump) : std::nullopt;
}

void Sandbox::charge(std::int64_t steps) {
    allowance_->steps -= std::clamp<std::int64_t>(steps, 0, maxSteps + 1);
    if (allowance_->steps < 0) {
        overrun(tooMuchWork);
    }
    checkTime();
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
    const bool isString = !block && oldSize == LUA_TSTRING;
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
    // Short strings are shared, so whether one is new depends on the collector.
    if (constexpr std::size_t header = 32; isString && size > 4 * header && sandbox.allowance_) {
        sandbox.allowance_->steps -= static_cast<std::int64_t>(size / 16);
        sandbox.hasLongString_ = sandbox.hasLongString_ || size > maxStringBytes + header;
        if (lua_gethookmask(sandbox.lua_) == 0) {
            lua_sethook(sandbox.lua_, hook, LUA_MASKCOUNT, stepsPerHook);
        }
    }
    // Failing from here would lose the line, so the hook does it at the next step.
    if (sandbox.hasLongString_ || sandbox.used_ > maxMemory) {
        sandbox.isMemorySuspect_ = true;
        lua_sethook(sandbox.lua_, hook, LUA_MASKCOUNT, 1);
    }
    return moved;
}

void Sandbox::hook(lua_State* lua, lua_Debug* /*event*/) {
    Sandbox& sandbox = of(lua);
    if (sandbox.isMemorySuspect_) {
        sandbox.checkMemory();
    }
    sandbox.charge(stepsPerHook);
}

int Sandbox::noteLine(lua_State* lua) {
    of(lua).failedLine_ = currentLine(lua);
    return 1;
}

void Sandbox::checkMemory() {
    if (hasLongString_) {
        overrunString();
    }
    lua_gc(lua_, LUA_GCCOLLECT);
    if (used_ > maxMemory) {
        overrunMemory();
    }
    isMemorySuspect_ = false;
    lua_sethook(lua_, hook, LUA_MASKCOUNT, stepsPerHook);
}

/// The processor's clock is slow to read. The wall's runs on while the program is held up, so it
/// only says when to look.
void Sandbox::checkTime() {
    const auto now = std::chrono::steady_clock::now();
    if (now < nextLook_) {
        return;
    }
    nextLook_ = now + 1ms;
    const std::chrono::nanoseconds time = processorTimeOfThread();
    allowance_->processorTime -= time - lastProcessorTime_.value_or(time);
    lastProcessorTime_ = time;
    if (allowance_->processorTime < 0ms) {
        overrun(tooMuchWork);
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
