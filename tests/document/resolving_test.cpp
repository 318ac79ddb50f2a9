#include "shared/components/builtin.h"
#include "shared/core/random.h"
#include "shared/document/resolved_level.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace gantry::test {
namespace {

using Library = std::map<std::string, std::string>; ///< Each prefab's entities, by its reference.

Prefabs prefabsOf(Library library) {
    return {builtinRegistry(),
            [library = std::move(library)](const std::string& reference) -> Result<Document> {
                if (!library.contains(reference)) {
                    return fail({.message = reference + " is missing."});
                }
                return withEntities(library.at(reference), DocumentKind::Prefab);
            }};
}

Prefabs towers() {
    return prefabsOf(
        {{"tower",
          R"({"id": "base", "name": "Tower", "components": {"Gravity": {"acceleration": 1, "maxFallSpeed": 2}, "Camera": {"target": "lamp"}}},
                     {"id": "lamp", "parent": "base", "components": {"Camera": {"target": "base"}}})"},
         {"tall",
          R"({"id": "top", "prefab": "tower", "components": {"Gravity": {"acceleration": 3}},
                     "overrides": {"lamp": {"Goal": {}}}},
                    {"id": "flag", "parent": "top/lamp"})"},
         {"fort", R"({"id": "yard", "components": {"Camera": {"target": "east/lamp"}}},
                    {"id": "east", "parent": "yard", "prefab": "tall"})"}});
}

ResolvedLevel resolve(const std::string& entities, Prefabs prefabs = towers()) {
    return {withEntities(entities), prefabs};
}

/// Each entity as `id<parent`, in id order.
std::string treeOf(const ResolvedLevel& level) {
    std::string text;
    for (const auto& [id, entity] : level.entities()) {
        text += fmt::format("{}{}<{}", text.empty() ? "" : " ", id, entity.parent);
    }
    return text;
}

Record componentOf(const ResolvedLevel& level, const EntityId& id, std::string_view name) {
    return *level.entities().at(id).components.findRecord(name);
}

/// Prefabs "0" to `depth`, each but the last holding `width` of the next.
Prefabs nest(int depth, int width) {
    Library library{{std::to_string(depth), R"({"id": "root"})"}};
    for (int level = 0; level < depth; ++level) {
        std::string& entities = library[std::to_string(level)] = R"({"id": "root"})";
        for (int child = 0; child < width; ++child) {
            entities += fmt::format(R"(, {{"id": "{}", "parent": "root", "prefab": "{}"}})", child,
                                    level + 1);
        }
    }
    return prefabsOf(std::move(library));
}

class ResolvingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void laterLinksOfAChainWinFieldByField() {
        const auto level = resolve(
            R"({"id": "a", "prefab": "tall", "components": {"Gravity": {"yVelocity": 4}}})");
        QCOMPARE(componentOf(level, "a", "Gravity"),
                 record(R"({"acceleration": 3, "maxFallSpeed": 2, "yVelocity": 4})"));
        COMPARE_TEXT(level.find("a")->name, "Tower");
    }

    void overrideStaysWhileOtherInstancesFollowThePrefab() {
        for (const int speed : {1, 5, 2}) {
            const auto level = resolve(
                R"({"id": "own", "prefab": "p", "components": {"Pushable": {"speed": 5}}}, {"id": "plain", "prefab": "p"})",
                prefabsOf({{"p", R"({"id": "r", "components": {"Pushable": {"speed": )" +
                                     std::to_string(speed) + "}}}"}}));
            QCOMPARE(*componentOf(level, "own", "Pushable").find("speed"), Value(5));
            QCOMPARE(*componentOf(level, "plain", "Pushable").find("speed"), Value(speed));
        }
    }

    void nullRemovesAComponentButNeverTheTransform() {
        const auto level = resolve(
            R"({"id": "a", "prefab": "tower", "components": {"Gravity": null, "Camera": null, "Transform": null}})");
        QCOMPARE(level.find("a")->components, record(R"({"Transform": {}})"));
    }

    void nestedChildrenHavePathsAndOneOwner() {
        const auto level = resolve(R"({"id": "a", "prefab": "fort"})");
        COMPARE_TEXT(treeOf(level), "a< a/east<a a/east/flag<a/east/lamp a/east/lamp<a/east");
        COMPARE_TEXT(level.find("a/east/flag")->owner, "a");
        COMPARE_TEXT(level.topDown().back()->id, "a/east/flag");
        COMPARE_TEXT(messagesOf(level.problems()), "");
    }

    void anyTextIsAnIdForAPrefabsChild() {
        COMPARE_TEXT(
            treeOf(resolve(R"({"id": "a", "prefab": "p"})",
                           prefabsOf({{"p", R"({"id": "r"}, {"id": ".", "parent": "r"})"}}))),
            "a< a/.<a");
    }

    void overridesReachNestedChildren() {
        const auto level = resolve(
            R"({"id": "a", "prefab": "fort", "overrides": {"east/lamp": {"Camera": null, "Facing": {}}, "west": {}}})");
        QCOMPARE(level.find("a/east/lamp")->components,
                 record(R"({"Facing": {}, "Goal": {}, "Transform": {}})"));
        COMPARE_TEXT(messagesOf(level.problems()),
                     "The prefab has no child \"west\"; its overrides are kept but do nothing.");
    }

    void linksStayWithinTheirInstanceUnlessOverridden() {
        const auto level = resolve(
            R"({"id": "a", "prefab": "fort"}, {"id": "b", "prefab": "tower", "components": {"Camera": {"target": "a"}}})");
        for (const auto& [from, to] : {std::pair("a", "a/east/lamp"),
                                       {"a/east", "a/east/lamp"},
                                       {"a/east/lamp", "a/east"},
                                       {"b/lamp", "b"},
                                       {"b", "a"}}) {
            COMPARE_TEXT(componentOf(level, from, "Camera").text("target"), to);
        }
    }

    void missingPrefabLeavesAPlaceholderWithItsOverrides() {
        const auto level = resolve(
            R"({"id": "a", "prefab": "gone", "components": {"Goal": {}}, "overrides": {"arm": {}}})");
        QVERIFY(level.find("a")->placeholder && level.find("a")->components.contains("Goal"));
        COMPARE_TEXT(messagesOf(level.problems()), "gone is missing.");
    }

    void prefabThatContainsItselfIsReported() {
        const auto level = resolve(
            R"({"id": "a", "prefab": "p"})",
            prefabsOf({{"p", R"({"id": "r", "prefab": "q"})"},
                       {"q", R"({"id": "r"}, {"id": "c", "parent": "r", "prefab": "p"})"}}));
        COMPARE_TEXT(explain(level.problems().at(0)),
                     "The prefab \"p\" contains itself. Break the loop p → q → p.");
        COMPARE_TEXT(treeOf(level), "a< a/c<a");
    }

    void prefabNeedsOneRoot() {
        const auto level = resolve(R"({"id": "a", "prefab": "p"})",
                                   prefabsOf({{"p", R"({"id": "x"}, {"id": "y"})"}}));
        COMPARE_TEXT(messagesOf(level.problems()),
                     "The prefab \"p\" has 2 entities without a parent.");
    }

    void limitsAreNamed() {
        const std::string instance = R"({"id": "a", "prefab": "0"})";
        COMPARE_TEXT(messagesOf(resolve(instance, nest(31, 1)).problems()), "");
        COMPARE_TEXT(messagesOf(resolve(instance, nest(32, 1)).problems()),
                     "Prefabs are nested deeper than the limit of 32.");
        COMPARE_TEXT(messagesOf(resolve(instance, nest(2, 400)).problems()),
                     "The prefab \"0\" expands past the limit of 100000 entities.");
    }

    void aPrefabThatIsTooLargeIsNotMultipliedAsAPlaceholder() {
        const auto level = resolve(R"({"id": "a", "prefab": "0"})", nest(9, 10));
        COMPARE_TEXT(messagesOf(level.problems()),
                     "The prefab \"4\" expands past the limit of 100000 entities.");
        COMPARE_TEXT(treeOf(level), "a<");
    }

    void aMisspeltParentOrChildGetsAGuess() {
        const Problems problems = resolve(R"({"id": "door", "parent": "Tower"},
            {"id": "tower", "prefab": "tower", "overrides": {"Lamp": {}}})")
                                      .problems();
        QCOMPARE(problems.size(), 2U);
        COMPARE_TEXT(problems[0].remedy, "Did you mean \"lamp\"?");
        COMPARE_TEXT(problems[1].remedy, "Did you mean \"tower\"?");
    }

    /// Each entity has one parent, so the loops are exactly the cycles of that mapping.
    void everyLoopOfParentsIsCutOnceAndNothingElseIs() {
        Random random(5);
        Prefabs prefabs = towers();
        for (int round = 0; round < 200; ++round) {
            constexpr int count = 12;
            std::vector<int> parents;
            Document document;
            for (int id = 0; id < count; ++id) {
                parents.push_back(static_cast<int>(random.next() % count));
                document.entities[std::to_string(id)].parent = std::to_string(parents.back());
            }
            std::set<int> loops; // Each by its least member.
            for (int id = 0; id < count; ++id) {
                int step = id;
                int least = count;
                for (int climbed = 0; climbed < 2 * count; ++climbed) {
                    step = parents[step];
                    least = climbed < count ? least : std::min(least, step);
                }
                loops.insert(least);
            }
            const ResolvedLevel level(document, prefabs);
            QCOMPARE(level.problems().size(), loops.size());
            QCOMPARE(level.topDown().size(), std::size_t{count});
        }
    }

    void loopOfParentsIsCutAndAMissingParentIsReported() {
        const auto level = resolve(
            R"({"id": "a", "parent": "b"}, {"id": "b", "parent": "a"}, {"id": "c", "parent": "x"})");
        COMPARE_TEXT(messagesOf(level.problems()),
                     "It is its own ancestor, through its parent \"a\".\nIts parent \"x\" does not "
                     "exist, so it stands by itself.");
        QCOMPARE(level.topDown().size(), 3U);
    }

    void descendantsAreListedOnce() {
        const auto level = resolve(R"({"id": "a", "prefab": "fort"}, {"id": "b"})");
        QCOMPARE(
            level.withDescendants(std::vector<EntityId>{"a/east/lamp", "a/east", "gone"}).size(),
            3U);
    }

    void updateTouchesOnlyWhatTheRecordStandsFor() {
        Document document =
            withEntities(R"({"id": "a", "prefab": "tower"}, {"id": "b", "prefab": "tower"})");
        Prefabs prefabs = towers();
        ResolvedLevel level(document, prefabs);
        document.entities.erase("b");
        const std::vector<EntityId> expected{"b", "b/lamp"};
        QVERIFY(level.update(document, std::vector<EntityId>{"b"}, prefabs) == expected);
    }

    void updateEqualsResolvingAfresh() {
        // Few ids, so that loops of parents and clashes with a prefab's children come and go.
        const std::vector<std::string> ids{"a", "b", "c", "d", "e", "a/lamp"};
        const std::vector<std::string> references{"", "", "tower", "fort", "gone"};
        Random random(1);
        const auto any = [&](const std::vector<std::string>& list) {
            return list[random.next() % list.size()];
        };
        Prefabs prefabs = towers();
        Document document;
        ResolvedLevel level;
        for (int round = 0; round < 1000; ++round) {
            const std::vector<EntityId> edited{any(ids), any(ids)};
            for (const EntityId& id : edited) {
                document.entities[id] = {.parent = any(ids), .prefab = any(references)};
                if (random.between(0, 2) == 0) {
                    document.entities.erase(id);
                }
            }
            const ResolvedLevel before = level;
            const std::vector<EntityId> changed = level.update(document, edited, prefabs);
            const ResolvedLevel fresh(document, prefabs);
            COMPARE_TEXT(treeOf(level), treeOf(fresh));
            QVERIFY(level.entities() == fresh.entities() && level.problems() == fresh.problems());
            for (const auto& [id, entity] : fresh.entities()) {
                QVERIFY(level.childrenOf(id) == fresh.childrenOf(id));
                QVERIFY((before.find(id) && *before.find(id) == entity) ||
                        std::ranges::binary_search(changed, id));
            }
        }
    }
};

const Registered<ResolvingTest> registered;

} // namespace
} // namespace gantry::test

#include "resolving_test.moc"
