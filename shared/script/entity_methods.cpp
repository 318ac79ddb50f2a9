#include "shared/components/signal.h"
#include "shared/core/distance.h"
#include "shared/script/arguments.h"
#include "shared/script/components.h"
#include "shared/script/library.h"
#include "shared/script/methods.h"
#include "shared/sim/motion.h"
#include "shared/sim/power.h"
#include "shared/sim/script_runs.h"
#include "shared/sim/shove.h"
#include "shared/sim/systems/blows.h"

#include <fmt/format.h>

namespace gantry::script {
namespace {

int pushBool(lua_State* lua, bool value) {
    lua_pushboolean(lua, value ? 1 : 0);
    return 1;
}

Scripted& ordersFor(World& world, Entity entity) {
    world.add<Scripted>(entity);
    return *world.get<Scripted>(entity);
}

/// A child is put back beside its anchor in every tick, so that is where its moves must be kept.
void moveAttachments(lua_State* lua, Entity moved, Vec2 offset) {
    World& world = scopeOf(lua).world();
    if (offset == Vec2{} || !world.has<Attachment>(moved)) {
        return;
    }
    Sandbox::of(lua).charge(static_cast<std::int64_t>(world.count<Attachment>()));
    world.each<Attachment>([&](Entity part, Attachment& attachment) {
        while (part != moved && world.has<Attachment>(part)) {
            part = world.get<Attachment>(part)->parent;
        }
        attachment.offset = part == moved ? attachment.offset + offset : attachment.offset;
    });
}

int name(lua_State* lua) {
    pushText(lua, scopeOf(lua).nameOf(checkEntity(lua, 1)));
    return 1;
}

int exists(lua_State* lua) {
    return pushBool(lua, scopeOf(lua).world().isAlive(
                             lua_islightuserdata(lua, 1) ? toEntity(lua, 1) : checkEntity(lua, 1)));
}

int isTurnedOn(lua_State* lua) {
    return pushBool(lua, isOn(scopeOf(lua).world(), checkEntity(lua, 1)));
}

int position(lua_State* lua) {
    return pushPoint(lua, centreOf(scopeOf(lua).world(), checkEntity(lua, 1)));
}

int distanceTo(lua_State* lua) {
    const World& world = scopeOf(lua).world();
    const Vec2 from = centreOf(world, checkEntity(lua, 1));
    lua_pushnumber(lua, length(centreOf(world, checkEntity(lua, 2)) - from).toDouble());
    return 1;
}

int moveEntity(lua_State* lua) {
    const Entity entity = checkEntity(lua, 1);
    Vec2 offset = checkPoint(lua, 2);
    Space& space = scopeOf(lua).tick->space;
    const World& world = space.world();
    if (!world.has<Collidable>(entity) && !world.has<Carrier>(entity)) {
        space.shift(entity, offset);
    } else {
        Sandbox::of(lua).charge(100 + 100 * (abs(offset.x) + abs(offset.y)).floor());
        // A body keeps to the ground. Anything else is a machine, such as a lift.
        offset = world.has<Gravity>(entity) ? Vec2{slide(space, entity, offset.x).distance,
                                                   move(space, entity, Axis::Y, offset.y).distance}
                                            : Vec2{shove(space, entity, Axis::X, offset.x),
                                                   shove(space, entity, Axis::Y, offset.y)};
    }
    moveAttachments(lua, entity, offset);
    return pushPoint(lua, offset);
}

int setPosition(lua_State* lua) {
    const Entity entity = checkEntity(lua, 1);
    Space& space = scopeOf(lua).tick->space;
    const Vec2 offset = checkPoint(lua, 2) - centreOf(space.world(), entity);
    Sandbox::of(lua).charge(50);
    carryTo(space, entity, offset);
    moveAttachments(lua, entity, offset);
    return 0;
}

int has(lua_State* lua) {
    const Entity entity = checkEntity(lua, 1);
    return pushBool(lua, scopeOf(lua).world().get(entity, checkComponentName(lua, 2)) != nullptr);
}

int get(lua_State* lua) {
    const Entity entity = checkEntity(lua, 1);
    const TypeIndex type = checkComponentName(lua, 2);
    scopeOf(lua).world().get(entity, type) ? pushComponent(lua, entity, type) : lua_pushnil(lua);
    return 1;
}

int add(lua_State* lua) {
    const Entity entity = checkEntity(lua, 1);
    const TypeIndex index = checkComponentName(lua, 2);
    const Tick& tick = *scopeOf(lua).tick;
    const ComponentType& type = tick.world.registry()[index];
    if (type.script && std::ranges::count(tick.level.scripts, index) == 0) {
        raise(lua,
              fmt::format("The level did not know that it would need {0}. Write \"{0}\" in full.",
                          type.name));
    }
    if (tick.world.add(entity, type.name)) {
        Sandbox::of(lua).charge(20);
        noteChange(lua, entity, centreOf(tick.world, entity));
    }
    lua_settop(lua, 3);
    pushComponent(lua, entity, index);
    if (lua_isnil(lua, 3)) {
        return 1;
    }
    luaL_checktype(lua, 3, LUA_TTABLE);
    lua_pushcfunction(lua, pairsInOrder);
    lua_pushvalue(lua, 3);
    lua_call(lua, 1, 1);
    while (true) {
        lua_pushvalue(lua, 5);
        lua_call(lua, 0, 2);
        if (lua_isnil(lua, -2)) {
            lua_settop(lua, 4);
            return 1;
        }
        lua_settable(lua, 4);
    }
}

int remove(lua_State* lua) {
    const Entity entity = checkEntity(lua, 1);
    const TypeIndex index = checkComponentName(lua, 2);
    World& world = scopeOf(lua).world();
    const ComponentType& type = world.registry()[index];
    if (type.essential) {
        raise(lua, fmt::format("Every entity has a {}, so it cannot be removed.", type.name));
    }
    if (type.script) {
        world.remove(entity, world.registry()[runTypeOf(index)].name);
    }
    return pushBool(lua, world.remove(entity, type.name));
}

int hold(lua_State* lua) {
    const Entity entity = checkEntity(lua, 1);
    Buttons buttons;
    for (int index = 2; index <= lua_gettop(lua); ++index) {
        buttons.add(static_cast<Button>(checkChoice(lua, index, "button", buttonNames)));
    }
    Scripted& orders = ordersFor(scopeOf(lua).world(), entity);
    orders.controlled = true;
    orders.buttons |= buttons.bits();
    return 0;
}

int signal(lua_State* lua) {
    const Entity entity = checkEntity(lua, 1);
    World& world = scopeOf(lua).world();
    if (!world.has<Signal>(entity)) {
        raise(lua, "The entity has no Signal to send. Add one, and link it to what it turns on.");
    }
    if (lua_isnone(lua, 2)) {
        ordersFor(world, entity).signalPulse = true;
    } else {
        ordersFor(world, entity).signalHeld = lua_toboolean(lua, 2) != 0;
    }
    return 0;
}

int hurt(lua_State* lua) {
    constexpr lua_Integer most = 1'000'000;
    const Entity entity = checkEntity(lua, 1);
    const lua_Integer amount = luaL_checkinteger(lua, 2);
    luaL_argcheck(lua, amount >= 0, 2, "to heal it, lower its Health's \"lost\"");
    Sandbox::of(lua).charge(200);
    strike(*scopeOf(lua).tick, entity,
           {BlowKind::Touch, Side::None, static_cast<int>(std::min(amount, most))});
    return 0;
}

int destroy(lua_State* lua) {
    const Entity entity = checkEntity(lua, 1);
    const Tick& tick = *scopeOf(lua).tick;
    Sandbox::of(lua).charge(200);
    if (tick.world.has<PlayerController>(entity)) {
        ordersFor(tick.world, entity).losesLife = true;
    } else {
        tick.scripting->doomed.push_back(entity);
    }
    return 0;
}

} // namespace

void openEntities(lua_State* lua) {
    lua_pushlightuserdata(lua, nullptr);
    pushMethods(lua, "An entity",
                {{{"add", add},
                  {"destroy", destroy},
                  {"distanceTo", distanceTo},
                  {"exists", exists},
                  {"get", get},
                  {"has", has},
                  {"hold", hold},
                  {"hurt", payingForLooks<hurt>},
                  {"isOn", isTurnedOn},
                  {"move", payingForLooks<moveEntity>},
                  {"name", name},
                  {"position", position},
                  {"remove", remove},
                  {"setPosition", payingForLooks<setPosition>},
                  {"signal", signal}}});
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

void noteChange(lua_State* lua, Entity entity, Vec2 before) {
    Space& space = scopeOf(lua).tick->space;
    if (colliderOf(space.world(), entity)) {
        Sandbox::of(lua).charge(50);
    }
    moveAttachments(lua, entity, centreOf(space.world(), entity) - before);
}

} // namespace gantry::script
