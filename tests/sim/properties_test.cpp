#include "shared/components/attachment.h"
#include "shared/core/colour.h"
#include "shared/format/document_file.h"
#include "shared/replay/inputs.h"
#include "shared/schema/storage.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

#include <fmt/format.h>

namespace gantry::test {
namespace {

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

    std::string inputs(int ticks) {
        Inputs inputs;
        while (inputs.length() < ticks) {
            Buttons buttons;
            for (std::size_t button = 0; button < buttonNames.size(); ++button) {
                if (oneIn(3)) {
                    buttons.add(static_cast<Button>(button));
                }
            }
            inputs.append(buttons, random_.between(1, 12));
        }
        return inputs.toText();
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

/// The bodies that move themselves and are clear of terrain and scenery.
std::set<EntityId> freeBodies(TestGame& game) {
    std::set<EntityId> ids;
    for (const LevelEntity& entry : game.level().entities) {
        if (!entry.isScenery && game.world().has<Collidable>(entry.entity) &&
            !game.world().has<Attachment>(entry.entity) && !game.isInsideSolid(entry.id)) {
            ids.insert(entry.id);
        }
    }
    return ids;
}

class PropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFieldRoundTripsThroughFileAndWorld() {
        Maker maker(1, 1);
        for (int round = 0; round < 40; ++round) {
            Document document;
            Record& components = document.entities["0"].components;
            for (const std::string& name : builtinRegistry()->names()) {
                components.set(name, maker.values(builtinRegistry()->find(name)->fields, 1));
            }
            const auto [level, problems, assets] =
                compileWithBuiltins(levelFrom(writeDocument(document)));
            COMPARE_TEXT(messagesOf(problems), "");
            const World& world = level->start;
            for (const auto& [name, values] : components) {
                for (const auto& [field, value] : *values.as<Record>()) {
                    QCOMPARE(loadField(*findField(world.registry().find(name)->fields, field),
                                       world.get(level->find("0")->entity, name), world.constants(),
                                       [](Entity entity) { return std::to_string(entity.index); }),
                             value);
                }
            }
        }
    }

    void copyStaysInLockstepWithItsOriginal() {
        for (int seed = 0; seed < 20; ++seed) {
            Maker maker(seed);
            const TestLevel level = maker.level(8);
            TestGame original = level.play();
            original.hold(maker.inputs(60));
            // Another compilation, so that nothing but the World can carry state across.
            TestGame copy = level.play();
            copy.world() = original.world();
            for (int stretch = 0; stretch < 10; ++stretch) {
                const std::string inputs = maker.inputs(10);
                original.hold(inputs);
                copy.hold(inputs);
                QCOMPARE(copy.world().hash(), original.world().hash());
            }
        }
    }

    void freeBodiesStayOutOfSolidsAndRunsRepeat() {
        for (int seed = 0; seed < 40; ++seed) {
            Maker maker(seed);
            // Every other level is full of extreme values.
            const TestLevel level = maker.level(seed % 2 == 0 ? 2 : 40);
            const std::string inputs = maker.inputs(150);
            TestGame game = level.play();
            game.world().progress().carried.lives = Carried::maxLives;
            TestGame again = level.play();
            again.world().progress() = game.world().progress();
            const std::set<EntityId> bodies = freeBodies(game);
            std::string stuck;
            game.hold(inputs, [&] {
                for (const EntityId& id : bodies) {
                    if (stuck.empty() && game.world().isAlive(game.entity(id)) &&
                        game.isInsideSolid(id)) {
                        stuck = fmt::format("seed {}, tick {}, entity {}", seed,
                                            game.world().progress().tick, id);
                    }
                }
            });
            COMPARE_TEXT(stuck, "");
            again.hold(inputs);
            QCOMPARE(again.world().hash(), game.world().hash());
        }
    }

    /// If this changes, so do the hashes in every recorded replay. Change it only on purpose.
    void fixedSceneHasAPinnedHash() {
        auto game = TestLevel{{"..........---H......", ".....C.......H......",
                               ".P.C.W...R###H#L...G", "################^###"}}
                        .play();
        game.hold("12 right, 1 grab, 30 right, 14 right jump, 1 grab, 40 right, 20 up, 30 left");
        COMPARE_TEXT(formatHex(game.world().hash()), "eee25659fe16ffe3");
    }
};

const Registered<PropertiesTest> registered;

} // namespace
} // namespace gantry::test

#include "properties_test.moc"
