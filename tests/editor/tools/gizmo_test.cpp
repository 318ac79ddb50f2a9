#include "editor/model/component_edits.h"
#include "editor/tools/arrange.h"
#include "editor/tools/navigation.h"
#include "editor/tools/nudge.h"
#include "editor/tools/place_tool.h"
#include "editor/tools/sight.h"
#include "tests/editor/tools/desk.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

using Ids = std::vector<EntityId>;

/// Flat, the game's, and three orbits.
constexpr std::array<std::pair<float, glm::vec2>, 5> lenses{
    {{0, {0, 0}}, {24, {0, 0}}, {24, {32, 16}}, {24, {-60, 45}}, {50, {45, -30}}}};

Pointer pointerAt(const Desk& desk, glm::vec3 point) {
    return {desk.view.toPixel(point)};
}

/// Near the end of an arrow, or an eighth of the way round a ring.
Pointer on(Desk& desk, GizmoKind kind, Grip grip) {
    const Gizmo gizmo = gizmoOf(desk.context(), kind).value();
    const auto& pixels = std::ranges::find(gizmo.parts, grip, &GizmoPart::grip)->pixels;
    return {pixels.size() > 2 ? pixels[pixels.size() / 8] : pixels.back()};
}

/// Gives the readout.
std::string drag(Desk& desk, GizmoKind kind, const Pointer& from, const Pointer& to) {
    const auto gesture = beginSelect(desk.context(), from, kind);
    gesture->update({from.pixel + 20.0F});
    gesture->update(to);
    std::string readout = gesture->readout();
    gesture->finish();
    return readout;
}

/// Carries the pointer round the ring about an axis, as the level sees it.
std::string turn(Desk& desk, Grip grip, float degrees, bool control = false) {
    const Gizmo gizmo = gizmoOf(desk.context(), GizmoKind::Rotate).value();
    const int axis = static_cast<int>(grip);
    const auto at = [&](float angle) {
        glm::vec3 arm(0);
        arm[(axis + 1) % 3] = directionAt(angle).x;
        arm[(axis + 2) % 3] = directionAt(angle).y;
        return desk.view.toPixel(gizmo.pivot +
                                 arm * gizmoReach / desk.view.pixelsPerCellAt(gizmo.pivot));
    };
    return drag(desk, GizmoKind::Rotate, {at(45)}, {at(45 + degrees), false, control});
}

void setFlag(Desk& desk, const EntityId& id, bool EntityRecord::* flag) {
    desk.edit([&](Transaction& edit) { edit.entity(id).*flag = true; });
}

Document family() {
    return withEntities(R"(
        {"id": "group", "components": {"Transform": {"position": [4, 3, 0], "scale": [2, 2, 2]}}},
        {"id": "child", "parent": "group", "prefab": "builtin:crate", "components": {"Transform": {"position": [1.5, 0, 0]}}})");
}

} // namespace

class GizmoTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anArrowMovesAlongItsAxisAloneInEveryView() {
        for (const auto& [fieldOfView, orbit] : lenses) {
            Desk desk(twoCrates());
            desk.view.fieldOfView = fieldOfView;
            desk.view.orbit = orbit;
            desk.level.select({"b"});
            const Pointer from = on(desk, GizmoKind::Move, Grip::X);
            const float held = desk.view.toPlane(from.pixel, 0).x;
            // Well to one side of the arrow, which changes nothing.
            const glm::vec2 way = glm::normalize(from.pixel - desk.view.toPixel({5.5, 1.5, 0}));
            const glm::vec2 to =
                desk.view.toPixel({held - 2.1F, 1.5, 0}) + glm::vec2(-way.y, way.x) * 50.0F;
            COMPARE_TEXT(drag(desk, GizmoKind::Move, from, {to}), "x 3.5 (-2)");
            QCOMPARE(desk.position("b"), json("[3.5, 1.5, 0]"));
            QCOMPARE(desk.workspace.stepCount(), 1U);
        }
    }

    void onlyTheOrbitHasAnArrowForDepthWhichAllowsForAParentsScale() {
        Desk desk(family());
        desk.level.select({"child"});
        QCOMPARE(gizmoOf(desk.context(), GizmoKind::Move)->parts.size(), 3U);
        desk.view.orbit = {50, 20};
        const Pointer from = pointerAt(desk, {7, 3, 1.2F});
        COMPARE_TEXT(drag(desk, GizmoKind::Move, from, pointerAt(desk, {7, 3, -1.9F})),
                     "z -3 (-3)");
        QCOMPARE(desk.position("child"), json("[1.5, 0, -1.5]"));
    }

    void aBodyIsDraggedAndBoxSelectedInEveryView() {
        for (const auto& [fieldOfView, orbit] : lenses) {
            Desk desk(twoCrates());
            desk.view.fieldOfView = fieldOfView;
            desk.view.orbit = orbit;
            Desk::drag(beginSelect(desk.context(), desk.at(1.2F, 1.2F)), {desk.at(2.2F, 4.7F)});
            QCOMPARE(desk.position("a"), json("[2.5, 5, 0]"));
            const glm::vec2 middle = desk.at(5.5, 1.5).pixel;
            Desk::drag(beginSelect(desk.context(), {middle + 110.0F}), {{middle - 10.0F}});
            QCOMPARE(desk.level.selection(), Ids{"b"});
        }
    }

    void gripsAreAsLargeAtEveryZoom() {
        Desk desk(twoCrates());
        desk.level.select({"a"});
        for (const float height : {4.0F, 900.0F}) {
            desk.view.height = height;
            const glm::vec2 middle = desk.view.toPixel({1.5, 1.5, 0});
            const auto gripAt = [&](GizmoKind kind, glm::vec2 offset) {
                return holdAt(desk.context(), kind, middle + offset).grip;
            };
            QCOMPARE(gripAt(GizmoKind::Move, {3, -60}), Grip::Y);
            QCOMPARE(gripAt(GizmoKind::Move, {0, -80}), std::nullopt);
            QCOMPARE(gripAt(GizmoKind::Scale, {4, 4}), Grip::Middle);
            QCOMPARE(gripAt(GizmoKind::Rotate, {-48, 48}), Grip::Z);
        }
    }

    void theRingTurnsInStepsUnlessControlIsHeld() {
        Desk desk(twoCrates());
        desk.level.select({"a"});
        COMPARE_TEXT(turn(desk, Grip::Z, 41), "45° about z");
        QCOMPARE(desk.valueOf("a", "Transform", "rotation"), json("[0, 0, 45]"));
        turn(desk, Grip::Z, -52, true);
        QCOMPARE(desk.valueOf("a", "Transform", "rotation"), json("[0, 0, -7]"));
        QCOMPARE(desk.position("a"), json("[1.5, 1.5, 0]"));
        QCOMPARE(desk.workspace.stepCount(), 2U);
    }

    void ringsTurnAboutTheLevelsAxesWhateverCameBefore() {
        Desk desk(twoCrates());
        desk.view.orbit = {40, 30};
        desk.level.select({"a"});
        turn(desk, Grip::Z, 90);
        turn(desk, Grip::Y, 30);
        const Stage& stage = desk.level.stage();
        const glm::mat3 basis =
            Pose{.rotation = toGlm(stage.world().get<Transform>(stage.find("a"))->rotation)}
                .basis();
        // Its x went up, where a turn about y leaves it. Its front swung to the right.
        QVERIFY(glm::distance(basis[0], glm::vec3(0, 1, 0)) < 1e-3F);
        QVERIFY(glm::distance(basis[2], glm::vec3(0.5F, 0, 0.866F)) < 1e-3F);
    }

    void severalTurnAboutTheirMiddleAndAGroupTurnsAsOne() {
        Desk crates(twoCrates());
        crates.level.select({"a", "b"});
        turn(crates, Grip::Z, 90);
        QCOMPARE(crates.position("a"), json("[3.5, -0.5, 0]"));
        QCOMPARE(crates.position("b"), json("[3.5, 3.5, 0]"));
        Desk desk(family());
        desk.level.select({"group"});
        turn(desk, Grip::Z, -90);
        QCOMPARE(desk.position("group"), json("[4, 3, 0]"));
        QCOMPARE(desk.position("child"), json("[0, -1.5, 0]"));
        QCOMPARE(desk.valueOf("child", "Transform", "rotation"), json("[0, 0, -90]"));
    }

    void aBoxSizesOneAxisAndTheMiddleAllOfThem() {
        Desk desk(twoCrates());
        desk.level.select({"a", "b"});
        Pointer from = on(desk, GizmoKind::Scale, Grip::X);
        COMPARE_TEXT(drag(desk, GizmoKind::Scale, from, {from.pixel + glm::vec2(36, 25)}),
                     "x × 1.5");
        QCOMPARE(desk.valueOf("b", "Transform", "scale"), json("[1.5, 1, 1]"));
        QCOMPARE(desk.position("b"), json("[6.5, 1.5, 0]"));
        desk.level.select({"b"});
        from = on(desk, GizmoKind::Scale, Grip::Middle);
        // However far it is dragged, it is never sized to nothing.
        drag(desk, GizmoKind::Scale, from, {from.pixel + glm::vec2(-400, 400)});
        QCOMPARE(desk.valueOf("b", "Transform", "scale"), json("[0.375, 0.25, 0.25]"));
    }

    void aDragThatComesBackOrIsAbandonedLeavesNoTrace() {
        for (const auto& [kind, grip] : {std::pair(GizmoKind::Move, Grip::Y),
                                         {GizmoKind::Rotate, Grip::Z},
                                         {GizmoKind::Scale, Grip::X}}) {
            Desk desk(twoCrates());
            desk.level.select({"a", "b"});
            const std::string before = desk.bytes();
            const Pointer from = on(desk, kind, grip);
            auto gesture = beginSelect(desk.context(), from, kind);
            gesture->update({from.pixel + glm::vec2(60, 90)});
            QVERIFY(desk.bytes() != before);
            gesture.reset();
            drag(desk, kind, from, from);
            COMPARE_TEXT(desk.bytes(), before);
            QCOMPARE(desk.workspace.stepCount(), 0U);
        }
    }

    void inOrbitTheNearerOfTwoBoxesInLineIsPickedFirst() {
        Desk desk(twoCrates());
        desk.view.orbit = {70, -4};
        desk.edit([](Transaction& edit) {
            setField(edit, "b", "Transform", "position", json("[2.5, 1.5, 0]"));
        });
        // Through the side of one, and on through the other.
        const Ids hits = pickAll(desk.context(), desk.view.toPixel({3, 1.5, 0.3F}));
        QCOMPARE(Ids(hits.begin(), hits.begin() + 2), (Ids{"b", "a"}));
        // The seam between their fronts is exact, for all that a click may miss by a little.
        QCOMPARE(pickEntity(desk.context(), desk.at(1.97F, 1.5).pixel), "a");
        QCOMPARE(pickEntity(desk.context(), desk.at(2.03F, 1.5).pixel), "b");
    }

    void whatIsHiddenIsNeitherShownNorPickedWithItsChildren() {
        Desk desk(family());
        const Entity child = desk.level.stage().find("child");
        const Area everywhere{{0, 0}, desk.view.size};
        QCOMPARE(std::ranges::count(shownEntities(desk.context(), everywhere), child), 1);
        QCOMPARE(pickEntity(desk.context(), desk.at(7, 3).pixel), "child");
        setFlag(desk, "group", &EntityRecord::hidden);
        QVERIFY(shownEntities(desk.context(), everywhere).empty());
        QVERIFY(pickAll(desk.context(), desk.at(7, 3).pixel).empty());
        QVERIFY(pickEntities(desk.context(), {{0, 0}, desk.view.size}).empty());
    }

    void whatIsLockedIsNotPickedOrMoved() {
        Desk desk(twoCrates());
        setFlag(desk, "a", &EntityRecord::locked);
        QCOMPARE(pickEntity(desk.context(), desk.at(1.5, 1.5).pixel), "sky");
        desk.level.select({"a"});
        QVERIFY(!gizmoOf(desk.context(), GizmoKind::Move) && handlesOf(desk.context()).empty());
        desk.level.select({"a", "b"});
        Desk::drag(beginSelect(desk.context(), desk.at(5.2F, 1.2F)), {desk.at(6.2F, 1.2F)});
        Nudge nudge(desk.level);
        nudge.add({0, 1, -2});
        nudge.finish();
        desk.edit([&](Transaction& edit) { flipSelection(edit, desk.sizes); });
        QCOMPARE(desk.position("a"), json("[1.5, 1.5, 0]"));
        QCOMPARE(desk.position("b"), json("[6.5, 2.5, -2]"));
    }

    void inOrbitABodyIsPlacedOnThePartOfTheFloorThatIsPointedAt() {
        Desk desk;
        desk.edit(
            [](Transaction& edit) { paintRectangle(edit, "ground", {0, 0}, {9, 0}, Cell::Solid); });
        desk.view.orbit = {45, 55};
        place(desk.context(), Specimen("builtin:crate", desk.level.prefabs()),
              pointerAt(desk, {6.5, 1, -1.2F}));
        QCOMPARE(desk.position(desk.level.selection().at(0)), json("[6.5, 1.5, 0]"));
    }

    void anOrbitPansZoomsAndFramesWhereItIsTold() {
        Desk desk(twoCrates());
        setMode(desk.view, ViewMode::Orbit, desk.level);
        const glm::vec2 before = desk.at(4, 3).pixel;
        pan(desk.view, {12, -7});
        QVERIFY(glm::distance(desk.at(4, 3).pixel, before + glm::vec2(12, -7)) < 0.5F);
        const glm::vec2 fixed = desk.at(9, 6).pixel;
        zoomAt(desk.view, fixed, 2);
        QVERIFY(glm::distance(desk.at(9, 6).pixel, fixed) < 0.1F);
        desk.level.select({"sky"});
        frameOn(desk.view, desk.level, desk.sizes);
        QVERIFY(glm::distance(desk.view.toPixel({0, 0, -9}), desk.view.size / 2.0F) < 0.1F);
    }

    void anOrbitStaysAnOrbitAndInFrontOfTheLevel() {
        View view{.orbit = {10, 10}};
        orbitBy(view, {-10, -10});
        QCOMPARE(modeOf(view), ViewMode::Orbit);
        orbitBy(view, {500, 500});
        QVERIFY(view.eye().z > 0);
    }

    void aLineThatPassesTheEyeIsCutAndNotMirrored() {
        const View view{.orbit = {60, 0}};
        const auto line = lineOnScreen(view, {0, 0, 0}, {5000, 0, 0});
        QVERIFY(glm::distance(line.value().from, view.size / 2.0F) < 0.01F);
        QVERIFY(line->to.x > view.size.x && line->to.x < 2 * view.size.x);
        QVERIFY(!lineOnScreen(view, {900, 0, 0}, {5000, 0, 0}));
        QCOMPARE(edgesOnScreen(view, {{{0, 0}, {1, 1}}, 0.5F, 1}).size(), 9U);
    }
};

const Registered<GizmoTest> gizmoTest;

} // namespace gantry::test

#include "gizmo_test.moc"
