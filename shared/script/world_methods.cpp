#include "shared/components/projectile.h"
#include "shared/components/spawned.h"
#include "shared/core/cell_names.h"
#include "shared/script/arguments.h"
#include "shared/script/library.h"
#include "shared/script/methods.h"
#include "shared/script/printable.h"
#include "shared/sim/ray.h"
#include "shared/sim/sides.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry::script {
namespace {

/// More sounds and effects than this in one tick could not be told apart.
constexpr std::size_t mostCues = 128;

/// Its second argument is the first that the script wrote.
template <int (*Method)(lua_State*, Scope&)>
int method(lua_State* lua) {
    if (lua_type(lua, 1) != LUA_TUSERDATA) {
        raise(lua, "The world's methods take a colon, as in world:player().");
    }
    return Method(lua, scopeOf(lua));
}

int pushInteger(lua_State* lua, int value) {
    lua_pushinteger(lua, value);
    return 1;
}

int tick(lua_State* lua, Scope& scope) {
    return pushInteger(lua, scope.world().progress().tick);
}

int score(lua_State* lua, Scope& scope) {
    return pushInteger(lua, scope.world().progress().carried.score);
}

int lives(lua_State* lua, Scope& scope) {
    return pushInteger(lua, scope.world().progress().carried.lives);
}

int addScore(lua_State* lua, Scope& scope) {
    constexpr lua_Integer most = Carried::maxScore;
    int& total = scope.world().progress().carried.score;
    const lua_Integer points = std::clamp(luaL_checkinteger(lua, 2), -most, most);
    total = static_cast<int>(std::clamp<lua_Integer>(total + points, 0, most));
    return 0;
}

template <Outcome Ending>
int end(lua_State* /*lua*/, Scope& scope) {
    if (Outcome& outcome = scope.world().progress().outcome; outcome == Outcome::Playing) {
        outcome = Ending;
        scope.tick->announce(Ending == Outcome::Won ? EventKind::Win : EventKind::Lose,
                             scope.entity);
    }
    return 0;
}

template <bool MustBeNew>
int isDown(lua_State* lua, Scope& scope) {
    const auto button = static_cast<Button>(checkChoice(lua, 2, "button", buttonNames));
    const bool isOld = MustBeNew && scope.world().progress().previousButtons.has(button);
    lua_pushboolean(lua, scope.tick->buttons.has(button) && !isOld ? 1 : 0);
    return 1;
}

int player(lua_State* lua, Scope& scope) {
    pushEntity(lua, scope.world().first<PlayerController>());
    return 1;
}

int find(lua_State* lua, Scope& scope) {
    Sandbox::of(lua).charge(20 + 4 * static_cast<std::int64_t>(scope.world().count<Spawned>()));
    pushEntity(lua, scope.named(checkText(lua, 2)));
    return 1;
}

/// Pushes a list of those that have the component, and that touch `area` if there is one.
int pushFound(lua_State* lua, const World& world, TypeIndex type, const std::optional<Box>& area) {
    const Pool& pool = world.pool(type);
    Sandbox::of(lua).charge(20 + 3 * static_cast<std::int64_t>(pool.count()));
    lua_newtable(lua);
    lua_Integer count = 0;
    for (std::size_t slot = 0; slot < pool.slotCount(); ++slot) {
        if (!pool.isVacant(slot) && (!area || hitboxOf(world, pool.owner(slot)).touches(*area))) {
            pushEntity(lua, pool.owner(slot));
            lua_rawseti(lua, -2, ++count);
        }
    }
    return 1;
}

int findAll(lua_State* lua, Scope& scope) {
    return pushFound(lua, scope.world(), checkComponentName(lua, 2), std::nullopt);
}

int findIn(lua_State* lua, Scope& scope) {
    const Vec2 one = checkPoint(lua, 2);
    const Vec2 other = checkPoint(lua, 4);
    const TypeIndex type = lua_isnoneornil(lua, 6) ? scope.world().registry().indexOf<Transform>()
                                                   : checkComponentName(lua, 6);
    return pushFound(lua, scope.world(), type, Box{one, one}.united({other, other}));
}

int raycast(lua_State* lua, Scope& scope) {
    const Ray ray{checkPoint(lua, 2), checkPoint(lua, 4)};
    const Movers own{scope.entity, loadOf(scope.world(), scope.entity)};
    std::optional<RayHit> first;
    const std::optional<Vec2> point = ray.trace([&](const Ray& stretch) {
        Sandbox::of(lua).charge(40);
        scope.tick->space.eachObstacle(stretch.bounds(), own, [&](const Obstacle& obstacle) {
            if (const auto share = stretch.entry(obstacle)) {
                const RayHit hit{*share, obstacle.entity};
                first = std::min(first.value_or(hit), hit);
            }
        });
        return first ? std::optional(first->share) : std::nullopt;
    });
    if (!point || !first) {
        lua_pushnil(lua);
        return 1;
    }
    lua_createtable(lua, 0, 3);
    pushPoint(lua, *point);
    lua_setfield(lua, -3, "y");
    lua_setfield(lua, -2, "x");
    pushEntity(lua, first->entity);
    lua_setfield(lua, -2, "entity");
    return 1;
}

int cell(lua_State* lua, Scope& scope) {
    const Vec2 point = checkPoint(lua, 2);
    Cell found = Cell::Empty;
    for (const TerrainLayer& layer : scope.tick->level.terrain) {
        found = found == Cell::Empty ? layer.cells.at({point.x.floor(), point.y.floor()}) : found;
    }
    pushText(lua, cellNames.at(static_cast<std::size_t>(found)));
    return 1;
}

int spawnPrefab(lua_State* lua, Scope& scope) {
    const Level& level = scope.tick->level;
    World& world = scope.world();
    const std::string_view prefab = checkText(lua, 2);
    const Vec2 place = checkPoint(lua, 3);
    const auto original = level.templates.find(prefab);
    if (original == level.templates.end()) {
        raise(lua, fmt::format("The level has no prefab \"{}\" to spawn. Check that it exists, and "
                               "name it in full, or in a field of the type \"prefab\".",
                               prefab));
    }
    const std::vector<Entity>& parts = original->second.entities;
    Sandbox::of(lua).charge(500 * std::ssize(parts));
    Spawn request{.prefab = world.constants().add(prefab),
                  .position = {place.x, place.y, positionOf(world, scope.entity).z},
                  .source = scope.entity};
    if (level.prototypes.has<Projectile>(parts.front())) {
        request.side = sideOf(world, scope.entity);
    }
    if (!lua_isnoneornil(lua, 5)) {
        request.angle = checkCoordinate(lua, 5);
    }
    pushEntity(lua, spawn(level, scope.tick->space, request));
    return 1;
}

/// It happens where arguments 3 and 4 say, or else at the script's entity.
int addCue(lua_State* lua, const Scope& scope, ScriptCue cue) {
    Sandbox::of(lua).charge(20);
    const bool isAtEntity = lua_isnoneornil(lua, 3);
    Vec3 place = positionOf(scope.world(), scope.entity);
    place = isAtEntity ? place : place + (checkPoint(lua, 3) - place.xy());
    // No look or sound makes a special case of a spawn.
    cue.event = {EventKind::Spawn, scope.entity, place,
                 isAtEntity ? hitboxOf(scope.world(), scope.entity).size() : Vec2{1_fx, 1_fx}};
    if (scope.output().cues.size() < mostCues) {
        scope.output().cues.push_back(std::move(cue));
    }
    return 0;
}

int playSound(lua_State* lua, Scope& scope) {
    return addCue(lua, scope, {.sound = printable(checkText(lua, 2))});
}

int playEffect(lua_State* lua, Scope& scope) {
    return addCue(lua, scope,
                  {.effect = static_cast<Effect>(checkChoice(lua, 2, "effect", effectNames))});
}

int shake(lua_State* lua, Scope& scope) {
    return addCue(lua, scope, {.shake = std::clamp(checkCoordinate(lua, 2), Fixed{}, 2_fx)});
}

int showText(lua_State* lua, Scope& scope) {
    luaL_checkany(lua, 2);
    Sandbox::of(lua).charge(20);
    const double seconds = lua_isnoneornil(lua, 3) ? 3 : checkCoordinate(lua, 3).toDouble();
    scope.output().message = {printable(textOf(lua, 2)),
                              static_cast<int>(std::lround(seconds * ticksPerSecond))};
    return 0;
}

} // namespace

void pushWorld(lua_State* lua) {
    lua_newuserdatauv(lua, 0, 0);
    pushMethods(lua, "The world",
                {{{"addScore", method<addScore>},
                  {"cell", method<cell>},
                  {"find", method<find>},
                  {"findAll", method<findAll>},
                  {"findIn", method<findIn>},
                  {"isHeld", method<isDown<false>>},
                  {"isPressed", method<isDown<true>>},
                  {"lives", method<lives>},
                  {"lose", method<end<Outcome::Lost>>},
                  {"playEffect", method<playEffect>},
                  {"playSound", method<playSound>},
                  {"player", method<player>},
                  {"raycast", payingForLooks<method<raycast>>},
                  {"score", method<score>},
                  {"shake", method<shake>},
                  {"showText", method<showText>},
                  {"spawn", payingForLooks<method<spawnPrefab>>},
                  {"tick", method<tick>},
                  {"win", method<end<Outcome::Won>>}}});
    lua_setmetatable(lua, -2);
}

} // namespace gantry::script
