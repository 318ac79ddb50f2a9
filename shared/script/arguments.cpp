#include "shared/script/arguments.h"

#include "shared/core/text.h"
#include "shared/script/printable.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry::script {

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

} // namespace gantry::script
