#include "shared/format/document_formats.h"
#include "shared/project/project.h"
#include "shared/schema/conform.h"
#include "tests/compatibility/schema_walk.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

#include <set>

namespace gantry::test {
namespace {

constexpr const char* advice =
    "Files that people have saved leave these out, or rely on them, and would now mean something "
    "else. Take the change back, or add a migration: see \"Changing a format\" in "
    "docs/file-formats.md.";

ValueList asList(const Value& value) {
    return value.as<ValueList>() ? *value.as<ValueList>() : ValueList(1, value);
}

bool areAllAmong(const Value& some, const Value& others) {
    const ValueList all = asList(others);
    return std::ranges::all_of(asList(some),
                               [&](const Value& one) { return std::ranges::count(all, one) > 0; });
}

/// Whether what was right under `then` is right, and means the same, under `now`.
bool stillHolds(std::string_view keyword, const Value& then, const Value& now) {
    if (keyword == "type" || keyword == "enum") {
        return areAllAmong(then, now);
    }
    if (keyword == "required") {
        return areAllAmong(now, then);
    }
    if (keyword.starts_with("min")) {
        return now.number() <= then.number();
    }
    return keyword.starts_with("max") ? now.number() >= then.number() : now == then;
}

/// What files rely on, of all that a schema says of one place.
Record promisesOf(const Record& keywords) {
    Record promises;
    if (keywords.contains("properties")) {
        promises.set("required", ValueList());
    }
    for (const char* keyword : {"$ref", "type", "default", "enum", "required", "minimum", "maximum",
                                "minItems", "maxItems"}) {
        if (const Value* value = keywords.find(keyword)) {
            promises.set(keyword, *value);
        }
    }
    return promises;
}

/// A line for each thing in `then` that has gone, or that `holds` says is no longer true.
template <class Holds>
std::string breaches(const Record& then, const Record& now, Holds holds) {
    std::string lines;
    for (const auto& [label, parts] : then) {
        const Record* current = now.findRecord(label);
        if (!current) {
            lines += fmt::format("{} has gone.\n", label);
            continue;
        }
        for (const auto& [name, was] : *parts.template as<Record>()) {
            const Value is = current->contains(name) ? *current->find(name) : Value();
            if (is.isNull() || !holds(name, was, is)) {
                lines += fmt::format("{}: {} was {}, and is {}.\n", label, name, toJson(was),
                                     toJson(is));
            }
        }
    }
    return lines;
}

Record builtinPrefabs() {
    Record entities;
    Prefabs prefabs = prefabsAt(sourcePaths());
    for (const std::string& reference : sourcePaths().list(AssetKind::Prefab)) {
        for (const ResolvedEntity& entity :
             prefabs.expand(reference, {.prefab = reference}).entities) {
            ValueList names;
            for (const Member& component : entity.components) {
                names.emplace_back(component.name);
            }
            Record& parts = entities.recordAt(entity.id) = entity.components;
            parts.set("components", names);
            parts.set("parent", entity.parent);
        }
    }
    return entities;
}

/// A prefab may come to spell out a default, or cease to.
bool isSameComponent(const std::string& name, const Value& then, const Value& now) {
    const ComponentType* type = registryAt(sourcePaths())->find(name);
    Problems ignored;
    return type ? conform(type->fields, *then.as<Record>(), name, ignored) ==
                      conform(type->fields, *now.as<Record>(), name, ignored)
                : then == now;
}

/// With GANTRY_FREEZE set, it first adds what is new in `now`. It never changes what is there.
Record frozen(std::string_view name, int version, const Record& now) {
    const Path file = Path(GANTRY_SOURCE_DIR) /
                      fmt::format("tests/compatibility/frozen/{}-{}.json", name, version);
    if (qEnvironmentVariableIsSet("GANTRY_FREEZE")) {
        Record all = now;
        for (const auto& [label, parts] : record(readFile(file).value_or("{}"))) {
            all.set(label, parts);
        }
        JsonWriter writer;
        writer.openObject();
        writer.members(all);
        writer.close();
        must(writeFileAtomically(file, std::move(writer).finish()));
    }
    return record(must(readFile(file)));
}

class FrozenTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noKeyOrFieldChangesItsKindItsDefaultOrItsNames() {
        std::set<std::string> seen; // Prefabs and shared components have the level's definitions.
        std::string lines;
        for (const FileKind& kind : fileKinds()) {
            const Record places = placesOf(kind, kind.schema(sourcePaths()));
            Record now;
            for (const auto& [label, keywords] : places) {
                if (seen.insert(label).second) {
                    now.set(label, promisesOf(*keywords.as<Record>()));
                }
            }
            const Record& version = *places.findRecord(fmt::format("{}.version", kind.name));
            const auto newest = static_cast<int>(*version.find("maximum")->as<std::int64_t>());
            lines += breaches(frozen(kind.name, newest, now), now, stillHolds);
        }
        QVERIFY2(lines.empty(), ("\n" + lines + advice).c_str());
    }

    void noBuiltinPrefabChanges() {
        const Record now = builtinPrefabs();
        const Record then = frozen("builtin-prefabs", formatOf(DocumentKind::Level).version, now);
        QVERIFY(then.contains("builtin:player"));
        const std::string lines = breaches(then, now, isSameComponent);
        QVERIFY2(lines.empty(), ("\n" + lines + advice).c_str());
    }

    void additionsAreAllowedAndChangesAreNamed() {
        const Record then = record(R"({"A": {"required": ["id"]}, "A.b": {"type": "number"},
            "A.c": {"default": 1, "minimum": 0, "maximum": 9, "enum": [1, 2]}})");
        COMPARE_TEXT(breaches(then, record(R"({"A": {"required": []}, "A.new": {"default": 5},
            "A.b": {"type": ["number", "null"]},
            "A.c": {"default": 1, "minimum": -1, "maximum": 10, "enum": [1, 2, 3]}})"),
                              stillHolds),
                     "");
        COMPARE_TEXT(breaches(then, record(R"({"A": {"required": ["id", "b"]},
            "A.c": {"default": 2, "minimum": 1, "maximum": 8, "enum": [2]}})"),
                              stillHolds),
                     "A: required was [\"id\"], and is [\"id\", \"b\"].\n"
                     "A.b has gone.\n"
                     "A.c: default was 1, and is 2.\n"
                     "A.c: enum was [1, 2], and is [2].\n"
                     "A.c: maximum was 9, and is 8.\n"
                     "A.c: minimum was 0, and is 1.\n");
        QVERIFY(isSameComponent("Gravity", Record(), Record{{"weight", 1}}));
        QVERIFY(!isSameComponent("Gravity", Record(), Record{{"weight", 2}}));
    }
};

const Registered<FrozenTest> registered;

} // namespace
} // namespace gantry::test

#include "frozen_test.moc"
