#include "tests/schema/reference_page.h"

#include "shared/core/text.h"
#include "shared/format/json_writer.h"

#include <fmt/format.h>

namespace gantry::test {
namespace {

constexpr const char* introduction = R"(# Components

What each built-in component does, and the fields that a level or a prefab can give it. A field that
is left out has its prefab's value, or else the default shown here. A range holds for each number of
a vector. [File formats](file-formats.md) shows how components are written.

This page is generated from the descriptions in `shared/components`, and a test fails when it is
stale. After changing one, build and then refresh the page:

```sh
GANTRY_UPDATE_DOCS=1 ctest --test-dir build/release -R '^schema$'
```

| Component | Category | What it does |
| --- | --- | --- |
)";

std::string valuesOf(const Field& field) {
    std::string range = fmt::format("{} to {}", field.notes.min, field.notes.max);
    switch (field.kind) {
    case FieldKind::Bool:
        return "`true` or `false`";
    case FieldKind::Int:
        return range + ", whole";
    case FieldKind::Number:
        return range;
    case FieldKind::Vec2:
        return "`[x, y]`, " + range;
    case FieldKind::Vec3:
        return "`[x, y, z]`, " + range;
    case FieldKind::Colour:
        return "`#rrggbb` or `#rrggbbaa`";
    case FieldKind::Enum:
        return fmt::format("`{}`", fmt::join(field.choices, "`, `"));
    case FieldKind::Text:
        return "text";
    case FieldKind::Asset:
        return "a path, or `builtin:name`";
    case FieldKind::Entity:
        return "an entity's id";
    case FieldKind::List:
        return "a list of " + valuesOf(field.item());
    case FieldKind::Record:
        break;
    }
    return "rows, with the fields below";
}

std::string rowsOf(const Field& field, const std::string& path) {
    std::string rows =
        fmt::format("| `{}` | `{}` | {} | {} | {} |\n", path, toJson(field.defaultValue),
                    valuesOf(field), field.notes.unit, field.notes.help);
    for (const Field& part : (field.kind == FieldKind::List ? field.item() : field).parts) {
        rows += rowsOf(part, path + "." + part.name);
    }
    return rows;
}

std::string summaryOf(const ComponentType& type) {
    std::string text = type.help;
    if (type.essential) {
        text += " Every entity has one.";
    }
    if (!type.needs.empty()) {
        text += fmt::format(" Needs {}.", fmt::join(type.needs, " and "));
    }
    if (type.switchable) {
        text += " Answers a signal to its entity.";
    }
    if (type.activity == Activity::Moving) {
        text += " A child with this does not follow its parent.";
    }
    return text;
}

std::string sectionOf(const ComponentType& type) {
    std::string rows;
    std::string state;
    for (const Field& field : type.fields) {
        if (field.notes.state) {
            state += fmt::format("- `{}`: {}\n", field.name, field.notes.help);
        } else {
            rows += rowsOf(field, field.name);
        }
    }
    std::string text = fmt::format("\n## {}\n\n{}\n", type.name, summaryOf(type));
    if (!rows.empty()) {
        text += "\n| Field | Default | Values | Unit | Meaning |\n";
        text += "| --- | --- | --- | --- | --- |\n" + rows;
    }
    if (!state.empty()) {
        text += "\nSet by the game as it plays:\n\n" + state;
    }
    return text;
}

} // namespace

std::string referencePage(const Registry& registry) {
    std::string index;
    std::string sections;
    for (const std::string& name : registry.names()) {
        const ComponentType& type = *registry.find(name);
        index += fmt::format("| [{}](#{}) | {} | {} |\n", name, lowerCase(name),
                             categoryName(type.category), type.help);
        sections += sectionOf(type);
    }
    return introduction + index + sections;
}

} // namespace gantry::test
