#include "editor/schemas/schema.h"

#include "shared/document/conflicts_key.h"
#include "shared/format/shape.h"

#include <algorithm>

namespace gantry {
namespace {

Schema ofType(const char* type) {
    return {{{"type", type}}};
}

/// Whether it holds schemas that have names, which get a line each.
bool namesSchemas(const Value& value) {
    const auto* record = value.as<Record>();
    return record && std::ranges::any_of(*record, [](const Member& member) {
               return member.name == "properties" || member.name == "description" ||
                      namesSchemas(member.value);
           });
}

void writeKeywords(JsonWriter& writer, const Record& keywords) {
    for (const auto& [name, value] : keywords) {
        if (name == "allOf") {
            writer.openList(name);
            std::ranges::for_each(*value.as<ValueList>(), [&](auto& item) { writer.item(item); });
            writer.close();
        } else if (const auto* inner = value.as<Record>();
                   inner && std::ranges::any_of(*inner, namesSchemas, &Member::value)) {
            writer.openObject(name);
            writeKeywords(writer, *inner);
            writer.close();
        } else {
            writer.member(name, value);
        }
    }
}

} // namespace

Schema Schema::flag() {
    return ofType("boolean");
}

Schema Schema::text() {
    return ofType("string");
}

Schema Schema::matching(std::string pattern) {
    return text().with("pattern", std::move(pattern));
}

Schema Schema::colour() {
    return matching("^#([0-9a-fA-F]{2}){3,4}$");
}

Schema Schema::whole(double min, double max) {
    return number(min, max).with("type", "integer");
}

Schema Schema::number(double min, double max) {
    return ofType("number").with("minimum", min).with("maximum", max);
}

Schema Schema::choice(std::span<const std::string_view> names) {
    ValueList choices;
    for (const std::string_view name : names) {
        choices.emplace_back(std::string(name));
    }
    return text().with("enum", std::move(choices));
}

Schema Schema::listOf(const Schema& item) {
    return ofType("array").with("items", item.keywords);
}

Schema Schema::row(const std::vector<Schema>& items) {
    ValueList each;
    std::ranges::transform(items, std::back_inserter(each), &Schema::keywords);
    const bool areAlike = std::ranges::count(each, each.front()) == std::ssize(each);
    const auto count = static_cast<int>(items.size());
    return ofType("array")
        .with("items", areAlike ? each.front() : Value(each))
        .with("minItems", count)
        .with("maxItems", count);
}

Schema Schema::object(const std::vector<SchemaKey>& keys) {
    Record properties;
    ValueList required;
    for (const SchemaKey& key : keys) {
        Record& keywords = properties.recordAt(key.name) = key.schema.keywords;
        if (!key.help.empty()) {
            keywords.set("description", key.help);
        }
        if (!key.defaultValue.isNull()) {
            keywords.set("default", key.defaultValue);
        }
        if (key.isRequired) {
            required.emplace_back(key.name);
        }
    }
    const Schema schema = ofType("object").with("properties", std::move(properties));
    return required.empty() ? schema : schema.with("required", std::move(required));
}

Schema Schema::mapOf(const Schema& value) {
    return ofType("object").with("additionalProperties", value.keywords);
}

Schema Schema::defined(std::string_view name) {
    return {{{"$ref", std::string("#/definitions/").append(name)}}};
}

Schema Schema::with(std::string_view keyword, Value value) const {
    Schema schema = *this;
    schema.keywords.set(keyword, std::move(value));
    return schema;
}

Schema Schema::orNull() const {
    return with("type", ValueList{std::string(keywords.text("type")), "null"});
}

Schema Schema::suggesting(const std::vector<std::string>& examples) const {
    return examples.empty() ? *this : with("examples", ValueList(examples.begin(), examples.end()));
}

SchemaKey requiredKey(std::string name, Schema schema, std::string help) {
    return {std::move(name), std::move(schema), std::move(help), {}, true};
}

SchemaKey mergeConflictsKey() {
    return {std::string(conflictsKey), ofType("array"),
            "What a merge has left for a person to choose."};
}

Schema fileSchema(std::string_view format, int version, std::vector<SchemaKey> keys) {
    keys.push_back(requiredKey("format", Schema::choice({&format, 1}), "The kind of file."));
    keys.push_back(requiredKey("version", Schema::whole(1, version), "Of its format."));
    keys.push_back(
        {std::string(schemaKey), Schema::text(), "Where a text editor finds this schema."});
    return Schema::object(keys).with("$schema", "http://json-schema.org/draft-07/schema#");
}

std::string writeSchema(const Schema& schema) {
    JsonWriter writer;
    writer.openObject();
    writeKeywords(writer, schema.keywords);
    writer.close();
    return std::move(writer).finish();
}

} // namespace gantry
