#include "shared/script/description.h"

#include "shared/core/text.h"
#include "shared/script/library.h"
#include "shared/script/printable.h"
#include "shared/script/values.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry::script {
namespace {

constexpr std::size_t maxFields = 100;
constexpr std::size_t maxChoices = 255;
constexpr std::size_t maxNameBytes = 64;
constexpr double largestInt = 1e9;

struct FieldType {
    std::string_view name;
    FieldKind kind;
    AssetKind assetKind{};
};

constexpr auto fieldTypes = std::to_array<FieldType>({
    {"bool", FieldKind::Bool},
    {"int", FieldKind::Int},
    {"number", FieldKind::Number},
    {"vec2", FieldKind::Vec2},
    {"vec3", FieldKind::Vec3},
    {"colour", FieldKind::Colour},
    {"enum", FieldKind::Enum},
    {"text", FieldKind::Text},
    {"prefab", FieldKind::Asset, AssetKind::Prefab},
    {"sound", FieldKind::Asset, AssetKind::Sound},
    {"music", FieldKind::Asset, AssetKind::Music},
    {"model", FieldKind::Asset, AssetKind::Model},
    {"image", FieldKind::Asset, AssetKind::Image},
    {"level", FieldKind::Asset, AssetKind::Level},
    {"entity", FieldKind::Entity},
    {"list", FieldKind::List},
    {"record", FieldKind::Record},
});

enum class Place : std::uint8_t { Component, List, Record };

bool isName(std::string_view text) {
    return isIdentifier(text) && text.front() != '_' && text.size() <= maxNameBytes;
}

/// One table of a description, on the stack. Using it pops those that were found within it.
class Table {
public:
    /// Takes over the value on top of the stack. `title` names it in messages.
    Table(lua_State* lua, const Source& source, std::string title, int line)
        : lua_(lua), source_(source), title_(std::move(title)), line_(line),
          index_(lua_gettop(lua)) {
        luaL_checkstack(lua_, LUA_MINSTACK, nullptr);
        if (!lua_istable(lua_, index_)) {
            raiseAt(lua_, line_,
                    fmt::format(R"({} must be a table, such as {{ type = "number" }}.)", title_));
        }
    }

    [[noreturn]] void refuse(std::string_view key, const std::string& message) const {
        raiseAt(lua_, source_.lineOfAssignment(key, line_), message);
    }

    /// In the order of the alphabet.
    std::vector<std::string> keys() const {
        std::vector<std::string> found;
        for (lua_pushnil(lua_); lua_next(lua_, index_) != 0; lua_pop(lua_, 1)) {
            Sandbox::of(lua_).charge(100);
            found.push_back(printable(textOf(lua_, -2)));
        }
        std::ranges::sort(found);
        return found;
    }

    void allowOnly(const std::vector<std::string>& known) const {
        for (const std::string& key : keys()) {
            if (std::ranges::count(known, key) == 0) {
                const std::string guess = didYouMean(key, known);
                refuse(key, fmt::format("{} cannot have \"{}\". {}", title_, key,
                                        guess.empty()
                                            ? fmt::format("It can have {}.", fmt::join(known, ", "))
                                            : guess));
            }
        }
    }

    /// Leaves the member on top of the stack, in place of the last. False if there is none.
    bool find(const std::string& key, int type = LUA_TNONE) const {
        lua_settop(lua_, index_);
        const int found = lua_getfield(lua_, index_, key.c_str());
        if (found != LUA_TNIL && type != LUA_TNONE && found != type) {
            refuse(key, fmt::format("{}: \"{}\" must be a {}, not a {}.", title_, key,
                                    lua_typename(lua_, type), lua_typename(lua_, found)));
        }
        return found != LUA_TNIL;
    }

    std::string text(const std::string& key) const {
        return find(key, LUA_TSTRING) ? printable(checkText(lua_, -1)) : "";
    }

    std::vector<std::string> words(const std::string& key) const {
        std::vector<std::string> found;
        const lua_Integer count = find(key, LUA_TTABLE) ? lengthOf(lua_, -1) : 0;
        for (lua_Integer index = 1; index <= count; ++index) {
            if (found.size() == maxChoices || lua_geti(lua_, -1, index) != LUA_TSTRING) {
                refuse(key, fmt::format("{}: \"{}\" must be a list of at most {} strings.", title_,
                                        key, maxChoices));
            }
            found.push_back(printable(checkText(lua_, -1)));
            lua_pop(lua_, 1);
        }
        return found;
    }

    /// The fields under the key "fields", in the order of the file.
    std::vector<Field> fields(Place place) const {
        std::vector<Field> found;
        if (!find("fields", LUA_TTABLE)) {
            return found;
        }
        const Table all = inner("fields", "\"fields\"");
        std::vector<std::pair<std::size_t, std::string>> names;
        for (const std::string& name : all.keys()) {
            if (!isName(name) || names.size() == maxFields) {
                all.refuse(name,
                           fmt::format("\"{}\" cannot be a field. There may be {}, each named "
                                       "by a letter and then letters, digits or _.",
                                       name, maxFields));
            }
            names.emplace_back(source_.rankOfTable(name), name);
        }
        std::ranges::sort(names);
        for (const auto& [rank, name] : names) {
            all.find(name);
            found.push_back(
                all.inner(name, fmt::format("The field \"{}\"", name)).field(name, place));
        }
        return found;
    }

private:
    /// For the member that find() has just found.
    Table inner(std::string_view key, std::string title) const {
        return {lua_, source_, std::move(title), source_.lineOfAssignment(key, line_)};
    }

    const FieldType& fieldType(Place place) const {
        const std::string name = text("type");
        const auto* type = std::ranges::find(fieldTypes, name, &FieldType::name);
        if (type == fieldTypes.end()) {
            std::vector<std::string_view> names;
            std::ranges::transform(fieldTypes, std::back_inserter(names), &FieldType::name);
            refuse("type", fmt::format("{} needs one of these as its \"type\": {}.", title_,
                                       fmt::join(names, ", ")));
        }
        if (type->kind == FieldKind::List && place != Place::Component) {
            refuse("type", title_ + " is a list within a list, which cannot be.");
        }
        if (type->kind == FieldKind::Record && place != Place::List) {
            refuse("type", title_ + " is a record, which only the items of a list can be.");
        }
        return *type;
    }

    void readRange(Field& field) const {
        const bool isWhole = field.kind == FieldKind::Int;
        const double reach = isWhole ? largestInt : worldReach;
        const auto limit = [&](const std::string& key, double otherwise) {
            const double given = find(key, LUA_TNUMBER) ? lua_tonumber(lua_, -1) : otherwise;
            if (std::isnan(given) || (isWhole && std::trunc(given) != given)) {
                refuse(key, fmt::format("{} cannot have {} as its \"{}\".", title_, given, key));
            }
            return std::clamp(given, -reach, reach);
        };
        field.notes.min = limit("min", -reach);
        field.notes.max = limit("max", reach);
        if (field.notes.min > field.notes.max) {
            refuse("min", title_ + R"( has a "min" that is above its "max".)");
        }
    }

    /// Reads what only its kind has, and gives the keys of that.
    std::vector<std::string> readParticulars(Field& field) const {
        if (field.kind == FieldKind::Enum) {
            field.choices = words("choices");
            if (field.choices.empty()) {
                refuse("type", title_ + R"( needs its choices, as in choices = { "on", "off" }.)");
            }
            return {"choices"};
        }
        if (field.kind == FieldKind::List) {
            find("of");
            field.parts = {inner("of", title_ + "'s \"of\"").field(field.name, Place::List)};
            return {"of"};
        }
        if (field.kind == FieldKind::Record) {
            field.parts = fields(Place::Record);
            if (field.parts.empty()) {
                refuse("type", title_ + " needs \"fields\".");
            }
            return {"fields"};
        }
        if (field.kind == FieldKind::Int || field.kind == FieldKind::Number || axesOf(field) > 0) {
            readRange(field);
            return {"min", "max"};
        }
        return {};
    }

    Field field(const std::string& name, Place place) const {
        const FieldType& type = fieldType(place);
        Field made{.name = name, .kind = type.kind, .assetKind = type.assetKind};
        std::vector<std::string> known = readParticulars(made);
        known.insert(known.end(), {"type", "default", "unit", "help"});
        if (place == Place::Component) {
            known.emplace_back("state");
        }
        allowOnly(known);
        made.notes.unit = text("unit");
        made.notes.help = text("help");
        made.notes.state = find("state", LUA_TBOOLEAN) && lua_toboolean(lua_, -1) != 0;
        made.notes.optional = type.kind == FieldKind::Asset;
        layOut({&made, 1});
        if (find("default")) {
            if (type.kind == FieldKind::Entity) {
                refuse("default", title_ + " is an entity, which has no default.");
            }
            made.defaultValue = toValue(lua_, -1, made);
            try {
                layOut({&made, 1});
            } catch (const std::invalid_argument& fault) {
                refuse("default", fault.what());
            }
        }
        return made;
    }

    lua_State* lua_;
    const Source& source_;
    std::string title_;
    int line_;
    int index_;
};

} // namespace

void readDescription(lua_State* lua, const Source& source, ComponentType& type,
                     std::set<Callback>& callbacks) {
    const int top = lua_gettop(lua);
    const Table table(lua, source, "A script", 1);
    if (std::string name = table.text("name"); isName(name)) {
        type.name = std::move(name);
    } else {
        table.refuse("name",
                     R"(A script needs a name of letters and digits, as in name = "Magnet".)");
    }
    std::vector<std::string> known{"name", "help", "needs", "fields"};
    known.insert(known.end(), callbackNames.begin(), callbackNames.end());
    table.allowOnly(known);
    type.help = table.text("help");
    type.needs = table.words("needs");
    type.fields = table.fields(Place::Component);
    for (std::size_t index = 0; index < callbackNames.size(); ++index) {
        if (table.find(std::string(callbackNames[index]), LUA_TFUNCTION)) {
            callbacks.insert(static_cast<Callback>(index));
        }
    }
    lua_settop(lua, top);
}

} // namespace gantry::script
