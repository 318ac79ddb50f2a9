#include "shared/script/components.h"

#include "shared/schema/conform.h"
#include "shared/schema/storage.h"
#include "shared/script/arguments.h"
#include "shared/script/library.h"
#include "shared/script/methods.h"
#include "shared/script/printable.h"
#include "shared/script/values.h"

#include <fmt/format.h>

#include <cstring>

namespace gantry::script {
namespace {

/// Each different text or list stays in the World's constants for good.
constexpr std::size_t maxStoredConstants = 5000;

constexpr const char* componentClass = "component";

struct ComponentHandle {
    Entity entity;
    TypeIndex type = 0;
};

/// A copy of a vector, so that it does not change under its reader. A write also reaches its field.
struct VectorCopy {
    ComponentHandle home;
    const Field* field = nullptr;
    Vec3 parts;
};

template <class T>
void pushObject(lua_State* lua, const T& object, const char* className) {
    Sandbox::of(lua).charge(8);
    new (lua_newuserdatauv(lua, sizeof(T), 0)) T(object);
    luaL_setmetatable(lua, className);
}

const ComponentType& typeOf(lua_State* lua, ComponentHandle handle) {
    return scopeOf(lua).world().registry()[handle.type];
}

std::byte* bytesOf(lua_State* lua, ComponentHandle handle) {
    std::byte* bytes = scopeOf(lua).world().get(handle.entity, handle.type);
    if (!bytes) {
        raise(lua, fmt::format("That {} has been removed.", typeOf(lua, handle).name));
    }
    return bytes;
}

/// The field that argument 2 names.
const Field& checkField(lua_State* lua, ComponentHandle handle) {
    const ComponentType& type = typeOf(lua, handle);
    Sandbox::of(lua).charge(4 + std::ssize(type.fields) / 8);
    const bool isText = lua_type(lua, 2) == LUA_TSTRING;
    if (const Field* field = isText ? findField(type.fields, checkText(lua, 2)) : nullptr) {
        return *field;
    }
    std::vector<std::string> names;
    std::ranges::transform(type.fields, std::back_inserter(names), &Field::name);
    const std::string name = printable(textOf(lua, 2));
    const std::string guess = guessAt(lua, name, names);
    raise(lua, fmt::format("{} has no field \"{}\". {}", type.name, name,
                           guess.empty() && type.script ? "Declare a field for it." : guess));
}

int getField(lua_State* lua, ComponentHandle handle) {
    const Field& field = checkField(lua, handle);
    const std::byte* bytes = bytesOf(lua, handle);
    if (axesOf(field) > 0) {
        VectorCopy copy{handle, &field};
        std::memcpy(static_cast<void*>(&copy.parts), bytes + field.offset, field.size);
        pushObject(lua, copy, vectorClass);
    } else if (field.kind == FieldKind::Entity &&
               !scopeOf(lua).world().isAlive(load<Entity>(bytes + field.offset))) {
        lua_pushnil(lua);
    } else {
        pushValue(lua, field, bytes);
    }
    return 1;
}

void storeValue(lua_State* lua, const Field& field, Value value, ComponentHandle handle) {
    const Scope& scope = scopeOf(lua);
    Constants& constants = scope.world().constants();
    std::byte* bytes = bytesOf(lua, handle);
    if (auto* parts = value.as<ValueList>(); parts && axesOf(field) == 3 && parts->size() == 2) {
        parts->emplace_back(load<Vec3>(bytes + field.offset).z.toDouble());
    }
    Problems problems;
    value = conform(field, value, typeOf(lua, handle).name + '.' + field.name, problems);
    for (const Problem& problem : problems) {
        if (problem.severity == Severity::Error) {
            raise(lua, explain(problem));
        }
    }
    const std::size_t known = constants.size();
    storeField(field, value, bytes, constants, [](const std::string& bits) {
        return std::bit_cast<Entity>(std::uint64_t{std::stoull(bits)});
    });
    if (constants.size() > known &&
        known > scope.tick->level.start.constants().size() + maxStoredConstants) {
        Sandbox::of(lua).overrun("Scripts have stored more than 5,000 different texts and lists. "
                                 "Keep what changes in every tick in numbers.");
    }
}

int setField(lua_State* lua, ComponentHandle handle) {
    const Field& field = checkField(lua, handle);
    const Vec2 before = centreOf(scopeOf(lua).world(), handle.entity);
    if (!isScalar(field)) {
        storeValue(lua, field, toValue(lua, 3, field), handle);
    } else if (!storeScalar(lua, 3, field, bytesOf(lua, handle))) {
        raise(lua, scalarRefusal(lua, 3, field, typeOf(lua, handle).name));
    }
    if (axesOf(field) > 0) {
        noteChange(lua, handle.entity, before);
    }
    return 0;
}

template <int (*Access)(lua_State*, ComponentHandle)>
int ofComponent(lua_State* lua) {
    return Access(lua, *static_cast<ComponentHandle*>(lua_touserdata(lua, 1)));
}

template <int (*Access)(lua_State*, ComponentHandle)>
int ofSelf(lua_State* lua) {
    return Access(lua, {scopeOf(lua).entity, scopeOf(lua).script});
}

VectorCopy& vectorAt(lua_State* lua) {
    return *static_cast<VectorCopy*>(lua_touserdata(lua, 1));
}

std::byte* partsOf(VectorCopy& vector) {
    return reinterpret_cast<std::byte*>(&vector.parts);
}

/// The offset in the vector of the part that argument 2 names.
std::size_t checkAxis(lua_State* lua) {
    Sandbox::of(lua).charge(4);
    return checkChoice(lua, 2, "part", std::span(axisNames).first(axesOf(*vectorAt(lua).field))) *
           sizeof(Fixed);
}

int getAxis(lua_State* lua) {
    lua_pushnumber(lua, load<Fixed>(partsOf(vectorAt(lua)) + checkAxis(lua)).toDouble());
    return 1;
}

int setAxis(lua_State* lua) {
    Sandbox::of(lua).charge(12);
    VectorCopy& vector = vectorAt(lua);
    const FieldNotes& notes = vector.field->notes;
    const Field part{.name = vector.field->name,
                     .notes = {.min = notes.min, .max = notes.max},
                     .offset = checkAxis(lua)};
    if (!storeScalar(lua, 3, part, partsOf(vector))) {
        raise(lua, scalarRefusal(lua, 3, part, typeOf(lua, vector.home).name));
    }
    const Vec2 before = centreOf(scopeOf(lua).world(), vector.home.entity);
    storeScalar(lua, 3, part, bytesOf(lua, vector.home) + vector.field->offset);
    noteChange(lua, vector.home.entity, before);
    return 0;
}

int countAxes(lua_State* lua) {
    lua_pushinteger(lua, static_cast<lua_Integer>(axesOf(*vectorAt(lua).field)));
    return 1;
}

int vectorToString(lua_State* lua) {
    VectorCopy& vector = vectorAt(lua);
    std::vector<double> parts;
    for (std::size_t axis = 0; axis < axesOf(*vector.field); ++axis) {
        parts.push_back(shortestDecimal(load<Fixed>(partsOf(vector) + axis * sizeof(Fixed))));
    }
    pushText(lua, fmt::format("({})", fmt::join(parts, ", ")));
    return 1;
}

} // namespace

void openComponents(lua_State* lua) {
    luaL_newmetatable(lua, componentClass);
    setFunctions(lua,
                 {{{"__index", ofComponent<getField>}, {"__newindex", ofComponent<setField>}}});
    luaL_newmetatable(lua, vectorClass);
    setFunctions(lua, {{{"__index", getAxis},
                        {"__newindex", setAxis},
                        {"__len", countAxes},
                        {"__tostring", vectorToString}}});
    lua_pop(lua, 2);
}

void pushComponent(lua_State* lua, Entity entity, TypeIndex type) {
    const Scope& scope = scopeOf(lua);
    if (entity == scope.entity && type == scope.script) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, scope.self);
    } else {
        pushObject(lua, ComponentHandle{entity, type}, componentClass);
    }
}

void pushSelf(lua_State* lua) {
    lua_newtable(lua);
    lua_newtable(lua);
    setFunctions(lua, {{{"__index", ofSelf<getField>}, {"__newindex", ofSelf<setField>}}});
    lua_setmetatable(lua, -2);
}

} // namespace gantry::script
