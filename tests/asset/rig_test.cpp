#include "shared/asset/asset_store.h"
#include "shared/asset/rig.h"
#include "tests/asset/gltf_writer.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <glm/ext/matrix_transform.hpp>

#include <numbers>

namespace gantry::test {
namespace {

using enum NodeProperty;

constexpr float halfRoot = std::numbers::sqrt2_v<float> / 2;

glm::mat4 shift(float x, float y) {
    return glm::translate(glm::mat4(1), {x, y, 0});
}

/// A body, a fixed shoulder one cell above it, an arm named `aim` on that, and a fixed hand one
/// cell along the arm.
BakedModel robot() {
    return {
        .nodes = {{.name = "body"},
                  {.name = "shoulder", .parent = 0, .transform = shift(0, 1)},
                  {.name = "aim", .parent = 1},
                  {.name = "hand", .parent = 2, .transform = shift(1, 0), .meshes = {0}}},
        .meshes = {{.vertices = {{}}}},
        .clips = {
            {"idle", 1, {{0, Translation, {{0, {0, 0, 7, 0}}}}}},
            {"walk", 2, {{0, Translation, {{0, {0, 0, 0, 0}}, {2, {8, 0, 0, 0}}}}}},
            // A quarter turn about z, whose last key is the far one of its two forms.
            {"raise", 1, {{2, Rotation, {{0, {0, 0, 0, 1}}, {1, {0, 0, -halfRoot, -halfRoot}}}}}},
            {"grow", 1, {{2, Scale, {{0.5F, {2, 2, 2, 0}}, {1, {3, 3, 3, 0}}}}}}}};
}

glm::vec3 placeOf(const BakedModel& model, std::size_t node, const Animation& animation) {
    const Rig rig(model);
    const Rig::Mount& mount = rig.mounts()[node];
    return (rig.pose(animation).at(mount.joint) * mount.transform)[3];
}

bool isNear(glm::vec3 actual, glm::vec3 expected) {
    return glm::distance(actual, expected) < 1e-4F;
}

bool putsHandAt(const Animation& animation, glm::vec3 expected) {
    return isNear(placeOf(robot(), 3, animation), expected);
}

Animation playing(std::string_view clip, Timing timing, float time) {
    return {.layers = {{clip, {}, timing, time}}};
}

BakedModel bake(const Gltf& gltf) {
    return must(loadModelFile(Scratch().write("model.gltf", gltf.text())));
}

class RigTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyNodesThatCanMoveAreJoints() {
        const BakedModel model = robot();
        const Rig rig(model);
        QCOMPARE(rig.jointCount(), 3U);
        QVERIFY(putsHandAt({}, {1, 1, 0}));
        QVERIFY(!rig.isMovedBy({}));
        QVERIFY(!rig.isMovedBy(playing("swim", Timing::Loop, 0)));
        QVERIFY(rig.isMovedBy({.idleTime = 0}) && rig.isMovedBy({.aim = 0}));
    }

    void eachTimingFindsItsPlaceInTheClip() {
        QVERIFY(putsHandAt(playing("walk", Timing::Loop, 4.5F), {3, 1, 0}));
        QVERIFY(putsHandAt(playing("walk", Timing::Loop, -0.5F), {7, 1, 0}));
        QVERIFY(putsHandAt(playing("walk", Timing::Hold, 4.5F), {9, 1, 0}));
        QVERIFY(putsHandAt(playing("walk", Timing::Cycles, 4.5F), {5, 1, 0}));
        QVERIFY(putsHandAt(playing("walk", Timing::Fitted, 0.75F), {7, 1, 0}));
        QVERIFY(putsHandAt(playing("walk", Timing::Fitted, 1), {9, 1, 0}));
    }

    void rotationTakesTheShortWayAndScaleHoldsBeforeItsFirstKey() {
        QVERIFY(putsHandAt(playing("raise", Timing::Hold, 0.5F), {halfRoot, 1 + halfRoot, 0}));
        QVERIFY(putsHandAt(playing("grow", Timing::Hold, 0), {2, 1, 0}));
        QVERIFY(putsHandAt(playing("grow", Timing::Hold, 0.75F), {2.5F, 1, 0}));
    }

    void aMissingClipFallsBackAndThenIdles() {
        QVERIFY(putsHandAt({0, {{"stroll", "walk", Timing::Hold, 1}}}, {5, 1, 0}));
        QVERIFY(putsHandAt({0, {{"stroll", "amble", Timing::Hold, 1}}}, {1, 1, 7}));
    }

    void layersCrossFade() {
        const ClipLayer walk{"walk", {}, Timing::Hold, 2};
        QVERIFY(putsHandAt({0, {walk, {"raise", {}, Timing::Hold, 1, 0.5F}}},
                           {4 + halfRoot, 1 + halfRoot, 0}));
        QVERIFY(putsHandAt({0, {walk, {.weight = 0.25F}}}, {7, 1, 1.75F}));
    }

    void aGestureMovesOnlyItsOwnNodesUntilItIsOver() {
        const ClipLayer walk{"walk", {}, Timing::Hold, 2};
        QVERIFY(putsHandAt({0, {walk, {"raise", {}, Timing::Gesture, 1}}}, {8, 2, 0}));
        QVERIFY(putsHandAt({0, {walk, {"raise", {}, Timing::Gesture, 1.5F}}}, {9, 1, 0}));
        QVERIFY(putsHandAt({0, {walk, {"wave", {}, Timing::Gesture, 0}}}, {9, 1, 0}));
    }

    void theAimNodeTurnsAfterTheClip() {
        QVERIFY(putsHandAt({.aim = -90}, {0, 0, 0}));
        QVERIFY(putsHandAt({0, {{"raise", {}, Timing::Hold, 1}}, 90}, {-1, 1, 0}));
    }

    void aJointKeepsARestThatIsMirroredOrFlat() {
        for (const glm::vec3& scale : {glm::vec3(2, -3, 1), glm::vec3(2, 0, 1), glm::vec3(0)}) {
            BakedModel model = robot();
            model.nodes[2].transform = glm::scale(glm::rotate(shift(1, 2), 1.0F, {1, 2, 3}), scale);
            model.nodes[3].transform = glm::translate(glm::mat4(1), {1, 1, 1});
            QVERIFY(isNear(placeOf(model, 3, {}), model.restTransforms()[3][3]));
        }
    }

    void itsReachHoldsEveryPose() {
        // Eight cells of walking, one up to the shoulder, and an arm three times its length.
        const BakedModel model = robot();
        QCOMPARE(Rig(model).reach(), 12.0F);
    }

    void aGltfClipIsBakedInSecondsForTheNodeThatItNames() {
        const BakedModel model = bake(
            Gltf()
                .set("nodes", "[{'children': [1]}, {'mesh': 0, 'translation': [0, 0, 3]}]")
                .animate("slide", 1, "translation", {0, 2}, {0, 0, 0, 4, 6, 0})
                .animate("turn", 0, "rotation", {0, 0.5F}, {0, 0, 0, 1, 0, halfRoot, 0, halfRoot})
                .animate("grow", 0, "scale", {0, 1}, {1, 1, 1, 1, 1, 5}));
        QCOMPARE(model.clips.at(0).duration, 2.0F);
        QVERIFY(isNear(placeOf(model, 1, playing("slide", Timing::Hold, 0.5F)), {1, 1.5F, 0}));
        QVERIFY(isNear(placeOf(model, 1, playing("turn", Timing::Hold, 0.5F)), {3, 0, 0}));
        QVERIFY(isNear(placeOf(model, 1, playing("grow", Timing::Hold, 0.5F)), {0, 0, 9}));
    }

    void aGltfClipWithKeysOutOfOrderIsNamed() {
        const Gltf gltf = Gltf().animate("twitch", 0, "scale", {1, 0}, {1, 1, 1, 2, 2, 2});
        const auto model = loadModelFile(Scratch().write("model.gltf", gltf.text()));
        QVERIFY(!model);
        QVERIFY2(model.error().message.find("twitch") != std::string::npos,
                 model.error().message.c_str());
    }
};

const Registered<RigTest> registered;

} // namespace
} // namespace gantry::test

#include "rig_test.moc"
