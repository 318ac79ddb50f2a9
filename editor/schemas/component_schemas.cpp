#include "editor/schemas/component_schemas.h"

#include "shared/document/prefabs.h"

#include <fmt/format.h>

namespace gantry {
namespace {

std::string helpOf(const Field& field) {
    const FieldNotes& notes = field.notes;
    return notes.unit.empty() ? notes.help : fmt::format("{} In {}.", notes.help, notes.unit);
}

Schema choiceOf(const Field& field) {
    const std::vector<std::string_view> names(field.choices.begin(), field.choices.end());
    return Schema::choice(names);
}

} // namespace

std::vector<SchemaKey> Definitions::keysOf(std::span<const Field> fields) const {
    std::vector<SchemaKey> keys;
    for (const Field& field : fields) {
        if (!field.notes.state) {
            keys.push_back({field.name, schemaOf(field), helpOf(field), field.defaultValue});
        }
    }
    return keys;
}

Schema Definitions::schemaOf(const Field& field) const {
    Schema number = Schema::number(field.notes.min, field.notes.max);
    switch (field.kind) {
    case FieldKind::Bool:
        return Schema::flag();
    case FieldKind::Int:
        return Schema::whole(field.notes.min, field.notes.max);
    case FieldKind::Number:
        return number;
    case FieldKind::Vec2:
        return Schema::row({number, number});
    case FieldKind::Vec3:
        return Schema::row({number, number, number});
    case FieldKind::Colour:
        return Schema::colour();
    case FieldKind::Enum:
        return choiceOf(field);
    case FieldKind::Text:
    case FieldKind::Entity:
        return Schema::text().orNull();
    case FieldKind::Asset:
        if (field.choices.empty()) {
            return asset(field.assetKind);
        }
        return Schema::text().with("anyOf",
                                   ValueList{choiceOf(field).keywords,
                                             Schema::matching(R"(\.[jJ][sS][oO][nN]$)").keywords});
    case FieldKind::List:
        return Schema::listOf(schemaOf(field.item()));
    case FieldKind::Record:
        break;
    }
    return Schema::object(keysOf(field.parts));
}

Schema Definitions::asset(AssetKind kind) const {
    return Schema::text().orNull().suggesting(paths_.list(kind));
}

Schema Definitions::component(const ComponentType& type) {
    std::vector<SchemaKey> keys = keysOf(type.fields);
    keys.push_back({std::string(sharedKey), asset(AssetKind::Component),
                    "A shared component that the other fields start from."});
    return add(type.name, Schema::object(keys).orNull().with("description", type.help));
}

Schema Definitions::add(std::string_view name, const Schema& schema) {
    all_.set(name, schema.keywords);
    return Schema::defined(name);
}

} // namespace gantry
