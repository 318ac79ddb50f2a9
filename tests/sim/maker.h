#pragma once

#include "tests/support/documents.h"
#include "tests/support/test_level.h"
#include "tests/support/wandering.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry::test {

/// Makes values, levels and inputs from a seed.
class Maker {
public:
    explicit Maker(int seed, int entities = 20) : random_(seed), entities_(entities) {}

    /// Any value in range. Entities are numbered from 0.
    Value value(const Field& field) {
        switch (field.kind) {
        case FieldKind::Bool:
            return oneIn(2);
        case FieldKind::Int:
            return std::trunc(number(field));
        case FieldKind::Number:
            return number(field);
        case FieldKind::Vec2:
            return ValueList{number(field), number(field)};
        case FieldKind::Vec3:
            return ValueList{number(field), number(field), number(field)};
        case FieldKind::Colour:
            return fmt::format("#{:06x}7f", random_.between(0, 0xffffff));
        case FieldKind::Enum:
            return field.choices[random_.next() % field.choices.size()];
        case FieldKind::Asset:
            if (field.assetKind == AssetKind::Prefab) {
                return prefab();
            }
            [[fallthrough]];
        case FieldKind::Text:
            return fmt::format("\"é\\\n{}", random_.next());
        case FieldKind::Entity:
            return std::to_string(random_.between(0, entities_ - 1));
        case FieldKind::List:
            return ValueList{value(field.item()), value(field.item())};
        case FieldKind::Record:
            break;
        }
        return values(field.parts, 1);
    }

    /// Sets about one in `rarity` of the fields that a designer can.
    Record values(std::span<const Field> fields, int rarity) {
        Record result;
        for (const Field& field : fields) {
            if (!field.notes.state && oneIn(rarity)) {
                result.set(field.name, value(field));
            }
        }
        return result;
    }

    /// A walled room with any cells, and prefabs with any components added and values set.
    TestLevel level(int rarity) {
        TestLevel level{{""}};
        level.fill({-1, -1}, {20, 12}).fill({0, 0}, {19, 11}, Cell::Empty);
        for (int stroke = 0; stroke < 24; ++stroke) {
            const GridPoint start{random_.between(0, 18), random_.between(0, 7)};
            level.fill(start, {start.x + random_.between(0, 1), start.y},
                       static_cast<Cell>(random_.between(1, 5)));
        }
        for (int index = 0; index < entities_; ++index) {
            const EntityId id = std::to_string(index);
            EntityRecord& entity = level.document().entities[id];
            entity.prefab = index == 0 ? "builtin:player" : oneIn(8) ? "" : prefab();
            for (const std::string& name : builtinRegistry()->names()) {
                if (oneIn(name == "Goal" ? 400 : 14)) {
                    entity.components.set(name,
                                          values(builtinRegistry()->find(name)->fields, rarity));
                }
            }
            if (index > 0 && oneIn(10)) {
                entity.parent = std::to_string(random_.between(0, index - 1));
            } else if (!oneIn(rarity * 4)) {
                level.at(id, random_.between(4, 76) / 4.0, random_.between(4, 40) / 4.0);
            }
        }
        return level;
    }

    /// The same, with stacks of plain bodies and pieces of scenery among them.
    TestLevel crowdedLevel(int rarity) {
        constexpr std::array bodies{"crate", "crate", "heavy-crate", "supply-crate", "block"};
        TestLevel crowded = level(rarity);
        for (int stack = 0; stack < 8; ++stack) {
            const double x = random_.between(2, 38) / 2.0;
            for (int height = random_.between(0, 4); height >= 0; --height) {
                crowded.place(fmt::format("{:x}", random_.next()),
                              bodies[random_.next() % bodies.size()], x + (oneIn(4) ? 0.5 : 0),
                              height + 0.5);
            }
        }
        return crowded;
    }

    std::string inputs(int ticks) {
        using enum Button;
        return wandering(random_, ticks, 12, {Left, Right, Up, Down, Jump, Grab, Fire}).toText();
    }

private:
    /// Any built-in one, with plain bodies more likely than the rest.
    std::string prefab() {
        static const std::vector<std::string> all = sourcePaths().list(AssetKind::Prefab);
        constexpr std::array bodies{"builtin:crate", "builtin:heavy-crate", "builtin:lift",
                                    "builtin:crawler"};
        return oneIn(3) ? bodies[random_.next() % bodies.size()] : all[random_.next() % all.size()];
    }

    bool oneIn(int chances) { return random_.between(1, chances) == 1; }

    /// One of the limits, or a number of thousandths between them, most often a small one.
    double number(const Field& field) {
        if (oneIn(3)) {
            return oneIn(2) ? field.notes.min : field.notes.max;
        }
        const int reach = oneIn(4) ? 1'000'000 : 4000;
        return std::clamp(random_.between(-reach, reach) / 1000.0, field.notes.min,
                          field.notes.max);
    }

    Random random_;
    int entities_;
};

} // namespace gantry::test
