#include "editor/model/component_edits.h"
#include "editor/model/entity_edits.h"
#include "editor/tools/picking.h"
#include "editor/tools/select_tool.h"
#include "editor/tools/shown_stage.h"
#include "editor/tools/sight.h"
#include "tests/editor/tools/desk.h"
#include "tests/support/large_levels.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

using Ids = std::vector<EntityId>;

Ids inView(Desk& desk) {
    Ids ids;
    for (const Entity entity : shownEntities(desk.context(), {{0, 0}, desk.view.size})) {
        ids.push_back(desk.level.stage().idOf(entity));
    }
    std::ranges::sort(ids);
    return ids;
}

/// By looking at every entity.
Ids withCornerInView(Desk& desk) {
    const Stage& stage = desk.level.stage();
    const auto isSeen = [&](glm::vec3 point) {
        const glm::vec2 pixel = desk.view.toPixel(point);
        return desk.view.seesPoint(point) && Area{{0, 0}, desk.view.size}.touches({pixel, pixel});
    };
    Ids ids;
    for (const auto& [id, entity] : desk.level.resolved().entities()) {
        const Footprint footprint = footprintOf(stage.world(), stage.find(id), desk.sizes);
        if (!stage.isHidden(stage.find(id)) && std::ranges::any_of(cornersOf(footprint), isSeen)) {
            ids.push_back(id);
        }
    }
    return ids;
}

/// How many looks are measured for hovering over a crate, moving it, and finding what is in view.
int looksMeasured(int entities) {
    Desk desk(levelOfRooms(entities));
    int measured = 0;
    desk.sizes.model = [&](const ModelDraw& look) {
        ++measured;
        return unitCube(look);
    };
    inView(desk);
    measured = 0;
    pickEntity(desk.context(), desk.at(10.5F, 1.5F).pixel);
    Desk::drag(beginSelect(desk.context(), desk.at(10.5F, 1.5F)), {desk.at(10.5F, 3.5F)});
    return measured + static_cast<int>(inView(desk).size());
}

class StageIndexTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingInViewIsMissedInAnyViewAfterAnyEdit() {
        Desk desk(levelOfRooms(400));
        Random random(5);
        std::size_t seen = 0;
        for (int turn = 0; turn < 200; ++turn) {
            const Ids one{idOfNumber(random.between(0, 399))};
            desk.edit([&](Transaction& edit) {
                if (turn % 5 == 0) {
                    deleteEntities(edit, one);
                } else if (edit.document().findEntity(one[0])) {
                    setField(edit, one[0], "Transform", turn % 7 == 0 ? "scale" : "position",
                             ValueList{random.between(1, 100), random.between(1, 60),
                                       random.between(-60, 10)});
                }
            });
            desk.workspace.goTo(desk.workspace.stepsDone() * (turn % 20 == 0 ? 9 : 10) / 10);
            desk.view = {.centre = {random.between(0, 120), random.between(0, 60)},
                         .height = static_cast<float>(random.between(2, 50)),
                         .fieldOfView = static_cast<float>(turn % 3 * 30),
                         .orbit = glm::vec2(random.between(-70, 70), random.between(-50, 65)) *
                                  static_cast<float>(turn % 2)};
            const Ids expected = withCornerInView(desk);
            QVERIFY(std::ranges::includes(inView(desk), expected));
            seen += expected.size();
        }
        QVERIFY(seen > 1000);
    }

    void pickingAndMovingCostTheSameInALevelTenTimesAsLarge() {
        const int few = looksMeasured(500);
        QVERIFY(few > 0 && few < 100);
        QCOMPARE(looksMeasured(5000), few);
    }

    void whatReachesIntoTheViewIsFoundFromFarOff() {
        Desk desk(withEntities(R"(
            {"id": "far", "prefab": "builtin:crate", "components": {"Transform": {"position": [90, 3, 0]}}},
            {"id": "lift", "components": {"Transform": {"position": [90, 3, 0]}, "PathFollower": {"points": [[-200, 0]]}}},
            {"id": "sun", "components": {"Transform": {"position": [45, 3, 0]}, "Light": {"range": 40}}},
            {"id": "switch", "components": {"Transform": {"position": [90, 3, 0]}, "Signal": {"targets": ["far"]}}})"));
        QCOMPARE(inView(desk), (Ids{"lift", "sun"}));
        // The arrow from the switch now crosses the view.
        desk.edit([](Transaction& edit) {
            setField(edit, "far", "Transform", "position", json("[-90, 3, 0]"));
        });
        QCOMPARE(inView(desk), (Ids{"lift", "sun", "switch"}));
        desk.edit([](Transaction& edit) { edit.eraseEntity("far"); });
        QCOMPARE(inView(desk), (Ids{"lift", "sun"}));
    }

    void itCatchesUpAfterMoreEditsThanTheStageRemembers() {
        Desk desk(twoCrates());
        QCOMPARE(inView(desk), (Ids{"a", "b", "sky"}));
        for (int turn = 0; turn < 20; ++turn) {
            desk.edit([&](Transaction& edit) {
                setField(edit, turn == 0 ? "a" : "b", "Transform", "position",
                         ValueList{turn == 0 ? 500 : turn % 2, 0, 0});
            });
        }
        QCOMPARE(inView(desk), (Ids{"b", "sky"}));
    }

    void hidingWorksWhileParentsAreInALoop() {
        Desk desk(withEntities(R"({"id": "a", "parent": "a"}, {"id": "b"})"));
        desk.edit([](Transaction& edit) { edit.entity("b").hidden = true; });
        QCOMPARE(inView(desk), Ids{"a"});
    }

    void aCrowdIsThinnedOutToTheSpotsOfThePicture() {
        Desk desk(levelOfRooms(5000));
        desk.view = {.centre = {200, 100}, .height = 720, .fieldOfView = 0};
        const std::vector<Entity> all = shownEntities(desk.context(), {{0, 0}, desk.view.size});
        QCOMPARE(all.size(), 4900U);
        // The level is 400 by 200 pixels, and so at most 26 by 14 spots.
        const std::size_t kept = thinnedOut(desk.context(), all).size();
        QVERIFY(kept > 250 && kept <= 364);
    }
};

const Registered<StageIndexTest> registered;

} // namespace
} // namespace gantry::test

#include "stage_index_test.moc"
