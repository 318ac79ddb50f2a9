#include "shared/script/scope.h"

#include "shared/components/spawned.h"
#include "shared/core/text.h"
#include "shared/script/library.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry::script {
namespace {

/// Its upvalues are what to call the value, and its methods.
int refuseMember(lua_State* lua) {
    const std::string name = printable(textOf(lua, 2));
    std::vector<std::string> names;
    for (lua_pushnil(lua); lua_next(lua, lua_upvalueindex(2)) != 0; lua_pop(lua, 1)) {
        names.emplace_back(checkText(lua, -2));
    }
    std::ranges::sort(names);
    const std::string guess = guessAt(lua, name, names);
    raise(lua,
          fmt::format("{} has no \"{}\". {}", lua_tostring(lua, lua_upvalueindex(1)), name,
                      guess.empty() ? fmt::format("It has {}.", fmt::join(names, ", ")) : guess));
}

int refuseNewMember(lua_State* lua) {
    raise(lua, fmt::format("\"{}\" cannot be set here. Declare a field for it, and set it on self.",
                           textOf(lua, 2)));
}

} // namespace

void Scope::indexLevel() {
    if (!byHandle_.empty()) {
        return;
    }
    for (const LevelEntity& entry : tick->level.entities) {
        if (!entry.isScenery) {
            byHandle_.emplace(entry.entity, &entry);
            byName_.emplace(entry.name, entry.entity);
        }
    }
}

std::string Scope::idOf(Entity other) {
    indexLevel();
    const auto found = byHandle_.find(other);
    return found == byHandle_.end() ? "" : found->second->id;
}

std::string Scope::nameOf(Entity other) {
    indexLevel();
    if (const auto found = byHandle_.find(other); found != byHandle_.end()) {
        return found->second->name.empty() ? found->second->id : found->second->name;
    }
    const auto* spawned = world().get<Spawned>(other);
    const std::string_view prefab = spawned ? world().constants()[spawned->prefab] : "";
    const auto original = tick->level.templates.find(prefab);
    const bool isNamed = original != tick->level.templates.end() && !original->second.name.empty();
    return isNamed ? original->second.name : std::string(prefab);
}

Entity Scope::named(std::string_view name) {
    indexLevel();
    for (auto [next, end] = byName_.equal_range(name); next != end; ++next) {
        if (world().isAlive(next->second)) {
            return next->second;
        }
    }
    Entity found;
    std::as_const(world()).each<Spawned>([&](Entity copy, const Spawned&) {
        found = !found && nameOf(copy) == name ? copy : found;
    });
    const LevelEntity* entry = found ? nullptr : tick->level.find(std::string(name));
    return entry && !entry->isScenery && world().isAlive(entry->entity) ? entry->entity : found;
}

void Scope::print(std::string text, int line) {
    constexpr std::size_t mostLines = 200;
    std::vector<PrintedLine>& printed = output().printed;
    if (printed.size() <= mostLines) {
        printed.push_back({.text = printed.size() < mostLines
                                       ? std::move(text)
                                       : "(The rest of this tick's lines are left out.)",
                           .tick = world().progress().tick,
                           .file = type().script->file,
                           .line = line,
                           .entity = idOf(entity),
                           .entityName = nameOf(entity)});
    }
}

Entity checkEntity(lua_State* lua, int index) {
    if (!lua_islightuserdata(lua, index)) {
        raise(lua, index == 1 ? "An entity's methods take a colon, as in entity:move(1, 0)."
                              : fmt::format("An entity is needed here, not {}.",
                                            luaL_typename(lua, index)));
    }
    const Entity entity = toEntity(lua, index);
    if (!scopeOf(lua).world().isAlive(entity)) {
        raise(lua, "That entity is gone. Ask entity:exists() first.");
    }
    return entity;
}

Fixed checkCoordinate(lua_State* lua, int index) {
    const double number = luaL_checknumber(lua, index);
    luaL_argcheck(lua, !std::isnan(number), index, "not a number, as from dividing 0 by 0");
    return Fixed::fromDouble(std::clamp<double>(number, -worldReach, worldReach));
}

Vec2 checkPoint(lua_State* lua, int index) {
    return {checkCoordinate(lua, index), checkCoordinate(lua, index + 1)};
}

int pushPoint(lua_State* lua, Vec2 point) {
    lua_pushnumber(lua, point.x.toDouble());
    lua_pushnumber(lua, point.y.toDouble());
    return 2;
}

TypeIndex checkComponentName(lua_State* lua, int index) {
    const Registry& registry = scopeOf(lua).world().registry();
    const std::string_view name = checkText(lua, index);
    const ComponentType* type = registry.find(name);
    if (!type) {
        raise(lua, fmt::format("There is no component \"{}\". {}", name,
                               guessAt(lua, printable(name), registry.names())));
    }
    return static_cast<TypeIndex>(type - registry.types().data());
}

std::string guessAt(lua_State* lua, std::string_view typed, std::span<const std::string> names) {
    Sandbox::of(lua).charge(2 * (4 + std::ssize(typed)) * std::ssize(names));
    return didYouMean(typed, names);
}

std::size_t checkChoice(lua_State* lua, int index, const char* noun,
                        std::span<const std::string_view> names) {
    const std::string_view name = checkText(lua, index);
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        raise(lua, fmt::format("There is no {} \"{}\". Choose from {}.", noun, name,
                               fmt::join(names, ", ")));
    }
    return found - names.begin();
}

void pushMethods(lua_State* lua, const char* noun, std::span<const luaL_Reg> methods) {
    lua_newtable(lua);
    setFunctions(lua, {{{"__newindex", refuseNewMember}}});
    lua_newtable(lua);
    for (const auto& [name, function] : methods) {
        pushPaid(lua, function);
        lua_setfield(lua, -2, name);
    }

    lua_newtable(lua);
    lua_pushstring(lua, noun);
    lua_pushvalue(lua, -3);
    lua_pushcclosure(lua, refuseMember, 2);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);

    lua_setfield(lua, -2, "__index");
}

} // namespace gantry::script
