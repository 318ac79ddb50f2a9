#include "shared/components/collectible.h"
#include "shared/components/health.h"
#include "shared/sim/power.h"
#include "shared/sim/script_runner.h"
#include "shared/sim/script_runs.h"
#include "shared/sim/sort_unique.h"
#include "shared/sim/systems/systems.h"

// Decides which callbacks are due. The ScriptRunner makes the calls.

namespace gantry {
namespace {

using Contact = std::pair<Entity, Entity>;

bool answers(const World& world, TypeIndex script, Callback callback) {
    return world.registry()[script].script->callbacks.contains(callback) &&
           !isStoppedForAll(world, script);
}

void call(const Tick& tick, TypeIndex script, Callback callback,
          const std::vector<ScriptCall>& calls) {
    if (!calls.empty() && answers(tick.world, script, callback)) {
        tick.scripting->runner.run(tick, script, callback, calls);
    }
}

/// Those that have started and are on. A script that listens for signals decides for itself what
/// being off means.
std::vector<ScriptCall> runningWith(World& world, TypeIndex script) {
    const bool needsPower = world.count<Powered>() > 0 && !answers(world, script, Callback::Signal);
    const bool maySleep = world.count<Dormant>() > 0;
    std::vector<ScriptCall> calls;
    calls.reserve(world.pool(script).count());
    world.pool(script).eachOwner([&](Entity entity) {
        const ScriptRun* run = runOf(world, entity, script);
        if (run && run->started &&
            (needsPower ? isOn(world, entity) : !maySleep || !isAsleep(world, entity))) {
            calls.emplace_back().entity = entity;
        }
    });
    return calls;
}

void start(const Tick& tick, TypeIndex script, const std::vector<ScriptCall>& calls) {
    World& world = tick.world;
    for (const ScriptCall& one : calls) {
        world.add(one.entity, world.registry()[runTypeOf(script)].name);
    }
    call(tick, script, Callback::Start, calls);
    for (const ScriptCall& one : calls) {
        if (ScriptRun* run = runOf(world, one.entity, script)) {
            run->started = !run->stopped && !isStoppedForAll(world, script);
        }
    }
}

bool waitsToStart(World& world, Entity entity, TypeIndex script) {
    const ScriptRun* run = runOf(world, entity, script);
    return !run || (!run->started && !run->stopped);
}

/// Gives each of the calls to every script of its entity.
void tellAll(const Tick& tick, Callback callback, const std::vector<ScriptCall>& calls) {
    for (const TypeIndex script : tick.level.scripts) {
        std::vector<ScriptCall> own;
        for (const ScriptCall& one : calls) {
            if (tick.world.get(one.entity, script)) {
                // A shot may be spawned and spent within one tick, and still starts first.
                if (waitsToStart(tick.world, one.entity, script)) {
                    start(tick, script, {one});
                }
                own.push_back(one);
            }
        }
        call(tick, script, callback, own);
    }
}

void indexTouchable(const Tick& tick) {
    const World& world = tick.world;
    const Registry& registry = world.registry();
    std::vector<TypeIndex> types{registry.indexOf<Collidable>(), registry.indexOf<Hitbox>(),
                                 registry.indexOf<Health>(), registry.indexOf<Collectible>(),
                                 registry.indexOf<PlayerController>()};
    types.insert(types.end(), tick.level.scripts.begin(), tick.level.scripts.end());
    tick.hitboxGrid.reset(world.count<Transform>());
    for (const TypeIndex type : types) {
        world.pool(type).eachOwner(
            [&](Entity entity) { tick.hitboxGrid.insert(entity, fullExtentOf(world, entity)); });
    }
}

void addContacts(const Tick& tick, Entity entity, std::vector<Contact>& contacts) {
    const World& world = tick.world;
    const Box area = fullExtentOf(world, entity);
    tick.hitboxGrid.query(area, [&](Entity other) {
        if (other != entity && isTouching(world, other, entity) && !isAsleep(world, other)) {
            contacts.emplace_back(entity, other);
        }
    });
}

} // namespace

void startScripts(const Tick& tick) {
    World& world = tick.world;
    for (const TypeIndex script : tick.level.scripts) {
        std::vector<ScriptCall> calls;
        world.pool(script).eachOwner([&](Entity entity) {
            if (waitsToStart(world, entity, script) && !isAsleep(world, entity)) {
                calls.push_back({entity});
            }
        });
        start(tick, script, calls);
    }
}

void updateScripts(const Tick& tick) {
    for (const TypeIndex script : tick.level.scripts) {
        if (answers(tick.world, script, Callback::Update)) {
            call(tick, script, Callback::Update, runningWith(tick.world, script));
        }
    }
}

void signalScripts(const Tick& tick) {
    World& world = tick.world;
    for (const TypeIndex script : tick.level.scripts) {
        if (!answers(world, script, Callback::Signal)) {
            continue;
        }
        std::vector<ScriptCall> calls;
        for (const ScriptCall& running : runningWith(world, script)) {
            const bool on = isSignalled(world, running.entity);
            if (std::exchange(runOf(world, running.entity, script)->signalled, on) != on) {
                calls.push_back({.entity = running.entity, .amount = on ? 1 : 0});
            }
        }
        call(tick, script, Callback::Signal, calls);
    }
}

void touchScripts(const Tick& tick) {
    World& world = tick.world;
    std::map<TypeIndex, std::vector<ScriptCall>> waiting;
    for (const TypeIndex script : tick.level.scripts) {
        if (answers(world, script, Callback::Touch) && world.pool(script).count() > 0) {
            waiting[script] = runningWith(world, script);
        }
    }
    if (!waiting.empty()) {
        indexTouchable(tick);
    }
    std::vector<Contact> contacts;
    for (const auto& [script, listeners] : waiting) {
        for (const ScriptCall& listener : listeners) {
            addContacts(tick, listener.entity, contacts);
        }
    }
    sortUnique(contacts);
    std::vector<Contact> begun;
    std::ranges::set_difference(contacts, world.progress().contacts, std::back_inserter(begun));
    world.progress().contacts = std::move(contacts);
    for (const auto& [script, listeners] : waiting) {
        std::vector<ScriptCall> calls;
        for (const auto& [entity, other] : begun) {
            if (std::ranges::binary_search(listeners, entity, {}, &ScriptCall::entity)) {
                calls.push_back({entity, other});
            }
        }
        call(tick, script, Callback::Touch, calls);
    }
}

void settleScripts(const Tick& tick) {
    Scripting& scripting = *tick.scripting;
    // Scripts that set each other off without end are stopped by their limits.
    while (!scripting.hurts.empty() || !scripting.doomed.empty()) {
        tellAll(tick, Callback::Damage, std::exchange(scripting.hurts, {}));
        std::vector<Entity> doomed = std::exchange(scripting.doomed, {});
        sortUnique(doomed);
        std::vector<ScriptCall> calls;
        std::ranges::transform(doomed, std::back_inserter(calls),
                               [](Entity entity) { return ScriptCall{entity}; });
        tellAll(tick, Callback::Destroy, calls);
        for (const Entity entity : doomed) {
            tick.world.destroy(entity);
        }
    }
}

} // namespace gantry
