#include "editor/model/component_edits.h"
#include "editor/model/entity_edits.h"
#include "editor/model/flag_edits.h"
#include "editor/model/hierarchy_edits.h"
#include "editor/model/link_edits.h"
#include "tests/editor/merge/branches.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry::test {
namespace {

Document workshop() {
    return levelFrom(R"({"format": "gantry-level", "version": 1, "name": "Workshop",
      "layers": [
        {"id": "sky", "kind": "art"},
        {"id": "wall", "kind": "art", "tilesets": ["a"],
         "tileBlocks": [{"origin": [29, 0], "rows": ["1 2 3+4 . 5"]}]},
        {"id": "ground", "blocks": [{"origin": [28, 0], "rows": ["--..HH--", "^^^^RRLL"]}]},
        {"id": "spare", "blocks": [{"origin": [30, 0], "rows": ["---"]}]}],
      "entities": [
        {"id": "hall", "components": {"Transform": {"position": [10, 0, 0]}}},
        {"id": "shed", "components": {"Transform": {"position": [20, 5, 0]}}},
        {"id": "c0", "prefab": "builtin:crate"},
        {"id": "c1", "prefab": "builtin:crate", "components": {"Gravity": {"acceleration": 5}}},
        {"id": "c2", "parent": "shed", "components": {"Gravity": {"maxFallSpeed": 3}, "Odd": {}}},
        {"id": "c3", "parent": "shed", "prefab": "builtin:crate", "note": "kept"},
        {"id": "boss", "prefab": "builtin:mothership"},
        {"id": "d0", "prefab": "builtin:door"},
        {"id": "d1", "prefab": "builtin:door"},
        {"id": "d2", "prefab": "builtin:door"},
        {"id": "s0", "prefab": "builtin:switch", "components": {"Signal": {"targets": ["d0", "d1"]}}},
        {"id": "s1", "prefab": "builtin:switch"}]})");
}

/// An edit, and the paths of what it depends on. Two are independent unless a path of one begins
/// with a path of the other.
struct Claimed {
    std::vector<std::string> paths;
    Edit edit;
};

/// One person, who thinks of edits at random.
class Colleague {
public:
    Colleague(std::string name, Random& random) : name_(std::move(name)), random_(random) {}

    Edits edits;

    void tryAnEdit(const Colleague& other) {
        static const std::array kinds{
            &Colleague::create,   &Colleague::setValue,  &Colleague::setValue,
            &Colleague::revert,   &Colleague::component, &Colleague::label,
            &Colleague::move,     &Colleague::remove,    &Colleague::link,
            &Colleague::link,     &Colleague::part,      &Colleague::paint,
            &Colleague::paint,    &Colleague::stamp,     &Colleague::stamp,
            &Colleague::layerKey, &Colleague::layerList, &Colleague::levelSetting};
        const Claimed next = (this->*kinds[random_.next() % kinds.size()])();
        const auto isFree = [&](const std::string& path) {
            return std::ranges::none_of(other.paths_, [&](const std::string& taken) {
                return taken.starts_with(path) || path.starts_with(taken);
            });
        };
        if (std::ranges::all_of(next.paths, isFree)) {
            paths_.insert(paths_.end(), next.paths.begin(), next.paths.end());
            edits.push_back(next.edit);
        }
    }

private:
    std::string pick(std::initializer_list<const char*> choices) {
        return std::data(choices)[random_.next() % choices.size()];
    }
    std::string crate() { return pick({"c0", "c1", "c2", "c3"}); }
    int number() { return random_.between(1, 50); }
    /// Either side of a chunk's edge, and in few rows.
    GridPoint cell() { return {random_.between(29, 34), random_.between(0, 1)}; }

    Claimed create() {
        const std::string parent = pick({"", "hall"});
        return {{}, [parent, name = name_, x = number()](Transaction& edit) {
                    const EntityId id = createEntity(edit, name, "builtin:crate", {x, 1, 0});
                    edit.publish();
                    reparentEntities(edit, {&id, 1}, parent);
                }};
    }
    Claimed setValue() {
        const std::string id = crate();
        const std::string field = pick({"acceleration", "maxFallSpeed", "yVelocity"});
        return {{id + "/Gravity/" + field}, [=, value = number()](Transaction& edit) {
                    setField(edit, id, "Gravity", field, value);
                }};
    }
    Claimed revert() {
        const std::string id = crate();
        const std::string field = pick({"acceleration", "maxFallSpeed"});
        return {{id + "/Gravity/" + field},
                [=](Transaction& edit) { revertField(edit, {&id, 1}, "Gravity", field); }};
    }
    Claimed component() {
        const std::string id = crate();
        const std::string type = pick({"Gravity", "Pushable", "Pickupable", "Light"});
        return {{id + "/" + type}, [=, adds = number() % 2 == 0](Transaction& edit) {
                    adds ? addComponent(edit, {&id, 1}, *edit.level().registry().find(type))
                         : removeComponent(edit, {&id, 1}, type);
                }};
    }
    Claimed label() {
        const std::string id = pick({"c0", "c2", "d0", "s0"});
        if (number() % 2 == 0) {
            return {{id + "/hidden"}, [=](Transaction& edit) {
                        setFlag(edit, {&id, 1}, &EntityRecord::hidden, true);
                    }};
        }
        return {{id + "/name"},
                [=, name = name_](Transaction& edit) { renameEntity(edit, id, name + "'s"); }};
    }
    Claimed move() {
        const std::string id = crate();
        return {{id + "/Transform"}, [=, by = number()](Transaction& edit) {
                    by % 2 == 0 ? reparentEntities(edit, {&id, 1}, "hall")
                                : moveEntities(edit, startMove(edit.level(), {&id, 1}), {by, 1});
                }};
    }
    Claimed remove() {
        const std::string id = pick({"c0", "c2", "d0", "d1", "s0", "shed"});
        return {id == "shed" ? std::vector<std::string>{"c2", "c3"} : std::vector{id},
                [=](Transaction& edit) { deleteEntities(edit, {&id, 1}); }};
    }
    Claimed link() {
        const std::string source = pick({"s0", "s1"});
        const std::string target = pick({"d0", "d1", "d2"});
        return {{source + "/" + target, target + "/" + source}, [=](Transaction& edit) {
                    if (edit.document().findEntity(target)) {
                        toggleLink(edit, source, target);
                    }
                }};
    }
    Claimed part() {
        const std::string field = pick({"position", "scale", "rotation"});
        return {{"boss/" + field}, [=, x = number()](Transaction& edit) {
                    const EntityId& id = *edit.level().resolved().childrenOf("boss").begin();
                    setField(edit, id, "Transform", field, vectorValue({x, 1, 1}));
                }};
    }
    Claimed paint() {
        const std::string layer = pick({"ground", "ground", "spare"});
        const GridPoint place = cell();
        return {{fmt::format("{}/{},{}", layer, place.x, place.y)},
                [=, value = static_cast<Cell>(random_.between(0, 6))](Transaction& edit) {
                    if (edit.document().findLayer(layer)) {
                        edit.setCell(layer, place, value);
                    }
                }};
    }
    Claimed stamp() {
        const std::string layer = pick({"wall", "wall", "sky"});
        const GridPoint place = cell();
        const std::string tileset = pick({"a", "b", "c", "d"});
        return {{fmt::format("{}/{},{}", layer, place.x, place.y)},
                stamping(layer, place, tileset, number())};
    }
    Claimed layerKey() {
        const std::string layer = pick({"wall", "spare"});
        const std::string key = pick({"name", "depth"});
        return {{layer + "/" + key}, [=, value = number()](Transaction& edit) {
                    key == "name" ? renameLayer(edit, layer, std::to_string(value))
                                  : setLayerDepth(edit, layer, value);
                }};
    }
    Claimed layerList() {
        switch (random_.between(0, 3)) {
        case 0:
            return {{"front"}, [](Transaction& edit) { addTerrainLayer(edit); }};
        case 1:
            return {{"back"}, [](Transaction& edit) { addBackgroundLayer(edit); }};
        case 2:
            return {{"spare"}, [](Transaction& edit) { removeLayer(edit, "spare"); }};
        default:
            return {{"order"}, [](Transaction& edit) {
                        moveLayer(edit, "sky", placeOfLayer(edit.document(), "wall"));
                    }};
        }
    }
    Claimed levelSetting() {
        const std::string key = pick({"name", "music", "homemade"});
        return {{"level/" + key}, [=, text = name_](Transaction& edit) {
                    key == "name" ? renameLevel(edit, text) : void(edit.settings().set(key, text));
                }};
    }

    std::string name_;
    Random& random_;
    std::vector<std::string> paths_;
};

class IndependentEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aThousandPairsMergeAsIfBothWereApplied() {
        const Document base = workshop();
        int bothChanged = 0;
        for (std::uint64_t seed = 1; seed <= 1000; ++seed) {
            Random random(seed);
            Colleague ada("Ada", random);
            Colleague bo("Bo", random);
            for (int turn = random.between(2, 10); turn > 0; --turn) {
                ada.tryAnEdit(bo);
                bo.tryAnEdit(ada);
            }
            const Document hers = edited(base, ada.edits, 1);
            const Document his = edited(base, bo.edits, 2);
            const std::string both = meaningOf(edited(hers, bo.edits, 2));
            for (const Document& result :
                 {edited(his, ada.edits, 1), merged(base, hers, his), merged(base, his, hers)}) {
                const std::string text = meaningOf(result);
                QVERIFY2(text == both, fmt::format("Seed {}:\n{}\n{}", seed, text, both).c_str());
            }
            bothChanged += both != meaningOf(hers) && both != meaningOf(his) ? 1 : 0;
        }
        QVERIFY(bothChanged > 900);
    }

    /// Whatever two people do, the result and every way of settling it is a whole level.
    void editsThatClashNeverLeaveAnythingDangling() {
        const Document base = workshop();
        int clashes = 0;
        for (std::uint64_t seed = 1; seed <= 200; ++seed) {
            Random random(seed);
            const Colleague nobody("Nobody", random);
            Colleague ada("Ada", random);
            Colleague bo("Bo", random);
            for (int turn = 0; turn < 14; ++turn) {
                ada.tryAnEdit(nobody);
                bo.tryAnEdit(nobody);
            }
            Document level = merged(base, edited(base, ada.edits, 1), edited(base, bo.edits, 2));
            clashes += hasConflicts(level) ? 1 : 0;
            while (danglingIn(level).empty() && hasConflicts(level)) {
                const std::size_t one = random.next() % conflictsOf(level).size();
                level = must(chosen(level, {&one, 1}, static_cast<MergeSide>(random.between(0, 1)),
                                    *builtinPrefabs().registry()));
            }
            QVERIFY2(danglingIn(level).empty(),
                     fmt::format("Seed {}: {}", seed, danglingIn(level)).c_str());
        }
        QVERIFY(clashes > 150);
    }

    void aHundredThousandEntitiesMerge() {
        Document base;
        for (int number = 0; number < 100'000; ++number) {
            base.entities[std::to_string(number)] = {.prefab = "builtin:crate"};
        }
        Document ours = base;
        Document theirs = base;
        for (int number = 0; number < 100'000; number += 4) {
            ours.entities[std::to_string(number)].name = "Box";
            theirs.entities[std::to_string(number)].locked = true;
            theirs.entities.erase(std::to_string(number + 1));
        }
        const Document result = must(mergeDocuments(base, ours, theirs, builtinPrefabs()));
        QVERIFY(!hasConflicts(result));
        QCOMPARE(result.entities.size(), 75'000U);
        QVERIFY(result.entities.at("99996").name == "Box" && result.entities.at("99996").locked);
    }

private:
    /// The first parent or link that leads nowhere.
    static std::string danglingIn(Document level) {
        std::string found;
        for (auto& [id, entity] : level.entities) {
            const auto check = [&](const Field&, const std::string& name) {
                found = found.empty() && !level.findEntity(name) ? name : found;
            };
            visitLinks(*builtinPrefabs().registry(), entity, check);
            check({}, entity.parent);
        }
        return found;
    }
};

const Registered<IndependentEditsTest> registered;

} // namespace
} // namespace gantry::test

#include "independent_edits_test.moc"
