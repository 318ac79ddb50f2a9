#include "shared/script/runner.h"

#include "shared/core/rules.h"
#include "shared/script/bound.h"
#include "shared/script/components.h"
#include "shared/script/hidden_state.h"
#include "shared/script/methods.h"
#include "shared/script/self.h"
#include "shared/script/values.h"
#include "shared/sim/script_runs.h"

#include <fmt/format.h>

namespace gantry::script {
namespace {

/// What a call costs besides its own steps, which bounds scripts that set each other off.
constexpr int stepsPerCall = 20;
constexpr std::size_t mostErrorsPerTick = 100;

// What lies on Lua's stack during a round of calls.
enum Slot : std::uint8_t { FileSlot = 1, FunctionSlot, SelfSlot, WorldSlot };

struct LoadedScript {
    int file = LUA_NOREF; ///< Where Lua's registry has the table that it returned.
    int self = LUA_NOREF;
    std::array<std::optional<int>, callbackNames.size()> bounds; ///< Of each callback's steps.
    Bulk bulk;
    Allowance allowance;
};

class LuaRunner final : public ScriptRunner {
public:
    void beginTick() override {
        for (auto& [type, script] : loaded_) {
            script.allowance = {.bulk = script.bulk};
        }
    }

    void run(const Tick& tick, TypeIndex type, Callback callback,
             std::span<const ScriptCall> calls) override {
        scope_.tick = &tick;
        scope_.script = type;
        scope_.entity = calls.front().entity;
        firstLine_ = 1;
        LoadedScript& script = loaded_[type];
        if (script.file == LUA_NOREF) {
            if (auto failure = load(script)) {
                failure->isOverrun = true;
                report(*failure);
            }
        }
        scope_.self = script.self;
        while (!calls.empty() && !isStoppedForAll(tick.world, type)) {
            sandbox_->scope = &scope_;
            const auto failure = sandbox_->protect(script.allowance, [&](lua_State* lua) {
                prepare(lua, script, callback);
                for (; !calls.empty(); calls = calls.subspan(1)) {
                    call(lua, callback, calls.front());
                    // Otherwise the clock would miss the end of every round.
                    if (calls.size() == 1) {
                        sandbox_->checkLimits();
                    }
                }
            });
            if (failure) {
                report(*failure);
                calls = calls.subspan(1);
            }
        }
    }

private:
    /// It has an allowance of its own, so that no tick depends on whether it came first.
    std::optional<Failure> load(LoadedScript& script) {
        if (auto failure = openWorld()) {
            return failure;
        }
        Allowance allowance;
        auto failure = sandbox_->protect(allowance, [&](lua_State* lua) {
            sandbox_->runFile(Source(scope_.type().script->text));
            forbidHiddenState(lua);
            for (std::size_t callback = 0; callback < callbackNames.size(); ++callback) {
                pushText(lua, callbackNames.at(callback));
                lua_gettable(lua, -2);
                script.bounds.at(callback) = boundOfFunction(lua);
                lua_pop(lua, 1);
            }
            pushSelf(lua);
            script.self = luaL_ref(lua, LUA_REGISTRYINDEX);
            script.file = luaL_ref(lua, LUA_REGISTRYINDEX);
        });
        script.allowance.bulk = script.bulk = allowance.bulk;
        return failure;
    }

    std::optional<Failure> openWorld() {
        if (!sandbox_) {
            sandbox_.emplace();
        }
        sandbox_->scope = nullptr;
        if (world_ != LUA_NOREF) {
            return std::nullopt;
        }
        Allowance allowance;
        return sandbox_->protect(allowance, [&](lua_State* lua) {
            openEntities(lua);
            openComponents(lua);
            pushWorld(lua);
            world_ = luaL_ref(lua, LUA_REGISTRYINDEX);
        });
    }

    void prepare(lua_State* lua, const LoadedScript& script, Callback callback) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, script.file);
        pushText(lua, callbackNames.at(static_cast<std::size_t>(callback)));
        lua_gettable(lua, FileSlot);
        lua_Debug function{};
        lua_pushvalue(lua, FunctionSlot);
        lua_getinfo(lua, ">S", &function);
        firstLine_ = std::max(function.linedefined, 1);
        lua_rawgeti(lua, LUA_REGISTRYINDEX, script.self);
        lua_rawgeti(lua, LUA_REGISTRYINDEX, world_);
        scalars_.bind(lua, SelfSlot, scope_.type().fields);
        bound_ = script.bounds.at(static_cast<std::size_t>(callback));
    }

    void call(lua_State* lua, Callback callback, const ScriptCall& one) {
        World& world = scope_.world();
        const ScriptRun* run = runOf(world, one.entity, scope_.script);
        std::byte* fields = world.get(one.entity, scope_.script);
        if (!fields || !run || run->stopped) {
            return;
        }
        scope_.entity = one.entity;
        sandbox_->charge(stepsPerCall);
        if (bound_) {
            sandbox_->expectAtMost(*bound_);
        }
        sandbox_->forgetGaps();
        scalars_.fill(fields);
        lua_pushvalue(lua, FunctionSlot);
        lua_pushvalue(lua, SelfSlot);
        pushEntity(lua, one.entity);
        lua_pushvalue(lua, WorldSlot);
        lua_call(lua, 3 + pushDetail(lua, callback, one), 0);
        // Its last step may have passed a limit, with no hook after it.
        sandbox_->charge(0);
        // It may have moved the component, or removed it.
        if ((fields = world.get(one.entity, scope_.script)) == nullptr) {
            scalars_.bind(lua, SelfSlot, scope_.type().fields);
        } else if (const Field* refused = scalars_.take(fields)) {
            refuse(lua, *refused);
        }
    }

    /// Pushes what the callback gets besides the usual three, and says how many that is.
    static int pushDetail(lua_State* lua, Callback callback, const ScriptCall& one) {
        switch (callback) {
        case Callback::Touch:
            pushEntity(lua, one.other);
            return 1;
        case Callback::Damage:
            lua_pushinteger(lua, one.amount);
            return 1;
        case Callback::Signal:
            lua_pushboolean(lua, one.amount);
            return 1;
        default:
            return 0;
        }
    }

    [[noreturn]] void refuse(lua_State* lua, const Field& field) {
        const std::string& text = scope_.type().script->text;
        sandbox_->charge(std::ssize(text) / 4);
        pushText(lua, field.name);
        lua_rawget(lua, SelfSlot);
        raiseAt(lua, Source(text).lineOfAssignment('.' + field.name, firstLine_),
                scalarRefusal(lua, -1, field, scope_.type().name));
    }

    void report(const Failure& failure) {
        World& world = scope_.world();
        const ComponentType& type = scope_.type();
        if (failure.isOverrun) {
            world.progress().stoppedScripts.push_back(scope_.script);
        } else if (ScriptRun* run = runOf(world, scope_.entity, scope_.script)) {
            run->stopped = true;
        }
        if (Problems& errors = scope_.output().errors; errors.size() < mostErrorsPerTick) {
            errors.push_back({.message = fmt::format("{}: {} failed in tick {}: {}",
                                                     scope_.nameOf(scope_.entity), type.name,
                                                     world.progress().tick + 1, failure.message),
                              .file = type.script->file,
                              .line = failure.line > 0 ? failure.line : firstLine_,
                              .entity = scope_.idOf(scope_.entity),
                              .component = type.name,
                              .rule = rules::scriptError});
        }
    }

    std::optional<Sandbox> sandbox_;
    Scope scope_;
    std::map<TypeIndex, LoadedScript> loaded_;
    int world_ = LUA_NOREF;
    int firstLine_ = 1;        ///< Of the callback that is running.
    std::optional<int> bound_; ///< Of that one.
    SelfScalars scalars_;
};

} // namespace

std::shared_ptr<ScriptRunner> makeRunner() {
    return std::make_shared<LuaRunner>();
}

} // namespace gantry::script
