#include "shared/render/model_geometry.h"
#include "tests/asset/gltf_writer.h"
#include "tests/render/pure_colours.h"
#include "tests/render/studio.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

/// The box around the pixels that differ between two pictures.
QRect difference(const QImage& left, const QImage& right) {
    QRect box;
    for (int y = 0; y < left.height(); ++y) {
        for (int x = 0; x < left.width(); ++x) {
            if (left.pixel(x, y) != right.pixel(x, y)) {
                box |= QRect(x, y, 1, 1);
            }
        }
    }
    return box;
}

class InstancesTest : public QObject {
    Q_OBJECT

    Studio studio_;

    QRgb centreOf(const DrawList& list) {
        return colourAt(studio_.render(list, smallView), smallView, {0, 0, 0});
    }

    /// Two squares, of which one slides 20 cells to the right in a second.
    static ModelDraw slider(const Pose& pose, float time) {
        return {.asset = "slider.gltf",
                .pose = pose,
                .animation = {.layers = {{"slide", {}, Timing::Hold, time}}}};
    }

private Q_SLOTS:
    void initTestCase() {
        Gltf gltf;
        gltf.set("nodes", "[{'mesh': 0, 'children': [1]}, {'mesh': 0}]")
            .animate("slide", 1, "translation", {0, 1}, {0, 0, 0, 20, 0, 0});
        studio_.project().write("slider.gltf", gltf.text());
    }

    void eachCopyOfASkinBendsByItsWeightsInOneCall() {
        Gltf gltf;
        gltf.skin(0.5F)
            .set("materials", "[{'emissiveFactor': [0, 1, 0]}]")
            .animate("stretch", 3, "translation", {0, 1}, {0, 0.5F, 0, 0, 4.5F, 0});
        studio_.project().write("skin.gltf", gltf.text());
        const auto skin = [](float x, float time) {
            return ModelDraw{.asset = "skin.gltf",
                             .pose = {.position = {x, 0, 0}},
                             .animation = {.layers = {{"stretch", {}, Timing::Hold, time}}}};
        };
        const QImage empty = studio_.render({}, smallView);
        const int emptyCalls = studio_.stats().drawCalls;
        const QImage both = studio_.render({.models = {skin(-3, 0.5F), skin(3, 1)}}, smallView);
        QCOMPARE(studio_.stats().drawCalls, emptyCalls + 1);
        // The head rises by 2 cells and by 4, and takes the top half as far. A cell is 20 pixels.
        const QRect left(0, 0, 160, 180);
        const QRect right(160, 0, 160, 180);
        QCOMPARE(difference(both.copy(left), empty.copy(left)), QRect(90, 60, 20, 40));
        QCOMPARE(difference(both.copy(right), empty.copy(right)), QRect(50, 40, 20, 60));
    }

    void aModelAppearsWhereTheViewSays() {
        for (const glm::vec2& centre : {glm::vec2(0.3F, 0.6F), glm::vec2(29'990.25F, -29'990.5F)}) {
            for (const float lens : {0.0F, 24.0F, 60.0F}) {
                const View view{centre, smallView.height, lens, smallView.size};
                const glm::vec3 at(centre + glm::vec2(3, -2), -4);
                const QRect drawn =
                    difference(studio_.render({.models = {{"neon.gltf", {.position = at}}}}, view),
                               studio_.render({}, view));
                const glm::vec2 topLeft(drawn.x(), drawn.y());
                const glm::vec2 size(drawn.width(), drawn.height());
                const glm::vec3 half(0.5F, -0.5F, 0);
                QVERIFY(glm::distance(topLeft, view.toPixel(at - half)) < 1.5F);
                QVERIFY(glm::distance(topLeft + size, view.toPixel(at + half)) < 1.5F);
            }
        }
    }

    void aSpriteShowsItsOwnColoursAndShape() {
        const QImage empty = studio_.render({}, smallView);
        const QImage picture = studio_.render({.sprites = {{"half.png"}}}, smallView);
        QCOMPARE(difference(picture, empty), QRect(140, 80, 20, 20));
        QCOMPARE(picture.pixel(150, 90), 0xffffffff);
    }

    void aMirroredSpriteIsFlipped() {
        const QImage picture =
            studio_.render({.sprites = {{"half.png", {.scale = {-1, 1, 1}}}}}, smallView);
        QCOMPARE(difference(picture, studio_.render({}, smallView)), QRect(160, 80, 20, 20));
    }

    void smoothingTakesNoColourFromClearPixels() {
        const DrawList list{.sprites = {{"blue.png", {.position = {0, 0, -0.1F}}},
                                        {.asset = "half.png", .smooth = true}}};
        const QRgb blend = centreOf(list);
        QVERIFY(qGreen(blend) > 100 && qGreen(blend) < 150);
        QCOMPARE(qRed(blend), qGreen(blend));
    }

    void theNearerThingWinsWhateverTheOrder() {
        const Pose near{.position = {0, 0, 0.2F}};
        QCOMPARE(centreOf({.sprites = {{"red.png", near}, {"blue.png"}}}), red);
        QCOMPARE(centreOf({.sprites = {{"blue.png"}, {"red.png", near}}}), red);
        QCOMPARE(centreOf({.models = {{"neon.gltf", near}}, .sprites = {{"red.png"}}}), green);
        QCOMPARE(centreOf({.models = {{"neon.gltf"}}, .sprites = {{"red.png", near}}}), red);
    }

    void aTranslucentTintBlendsWithWhatIsBehind() {
        const Pose near{.position = {0, 0, 0.2F}};
        const Colour half{.alpha = 128};
        QVERIFY(isNear(centreOf({.sprites = {{"red.png", near, half}, {"blue.png"}}}), 0x80007f));
        QVERIFY(isNear(centreOf({.models = {{"neon.gltf", near, half}}, .sprites = {{"blue.png"}}}),
                       0x00807f));
    }

    void linearColourIsEncodedAsSrgb() {
        Gltf grey;
        grey.set("materials", R"([{'emissiveFactor': [0.5, 0.2, 0.05],
            'pbrMetallicRoughness': {'baseColorFactor': [0, 0, 0, 1]}}])");
        studio_.project().write("grey.gltf", grey.text());
        QVERIFY(isNear(centreOf({.models = {{"grey.gltf"}}}), qRgb(188, 124, 63)));
    }

    void theKeyLightComesFromTheLeft() {
        const auto turned = [&](float degrees) {
            return centreOf({.models = {{"white.gltf", {.rotation = {0, degrees, 0}}}}});
        };
        QVERIFY(qRed(turned(-45)) > qRed(turned(45)) + 40);
    }

    void aMirroredModelIsLitAndCulledLikeItsTwin() {
        const auto posed = [&](glm::vec3 scale) {
            return centreOf(
                {.models = {{"white.gltf", {.rotation = {0, -30, 0}, .scale = scale}}}});
        };
        QVERIFY(isNear(posed({-1, 1, 1}), posed({1, 1, 1})));
        QVERIFY(isNear(posed({2, -3, 1}), posed({1, 1, 1})));
        QCOMPARE(posed({1, 1, -1}), centreOf({}));
    }

    void aDoubleSidedFaceShowsFromBehind() {
        studio_.project().write("leaf.gltf",
                                Gltf().set("materials", "[{'doubleSided': true}]").text());
        QVERIFY(isNear(centreOf({.models = {{"leaf.gltf", {.rotation = {0, 180, 0}}}}}),
                       centreOf({.models = {{"white.gltf"}}})));
    }

    void aTextureIsUprightAndItsMaskCutsHoles() {
        const DrawList list{.models = {{"flag.glb", {.scale = {4, 4, 4}}}},
                            .sprites = {{"blue.png", {.position = {1, -1, -0.2F}}}}};
        const QImage picture = studio_.render(list, smallView);
        const auto at = [&](float x, float y) { return colourAt(picture, smallView, {x, y, 0}); };
        QVERIFY(qRed(at(-1, 1)) > 200 && (at(-1, 1) & 0x00ffffU) == 0);
        QVERIFY(qGreen(at(1, 1)) > 200 && (at(1, 1) & 0xff00ffU) == 0);
        QCOMPARE(at(1, -1), blue);
    }

    void farThingsAreFogged() {
        const Pose far{.position = {0, 0, -20}, .scale = {9, 9, 1}};
        const QRgb fogged = centreOf({.sprites = {{"red.png", far}}});
        QVERIFY(qRed(fogged) < 100 && qBlue(fogged) > 30);
    }

    void whatIsMissingIsCheckedMagenta() {
        const Colour tint{0, 255, 0};
        for (const DrawList& list :
             {DrawList{.models = {{"gone.glb", {}, tint}}}, DrawList{.models = {{""}}},
              DrawList{.sprites = {{"gone.png"}}}}) {
            const View view{.height = 3, .fieldOfView = 0, .size = {120, 120}};
            const QImage picture = studio_.render(list, view);
            const QRgb bright = colourAt(picture, view, {0.125F, 0.125F, 0});
            QVERIFY(qRed(bright) > 200 && qGreen(bright) < 30 && qBlue(bright) > 200);
            QVERIFY(qGray(colourAt(picture, view, {0.375F, 0.125F, 0})) < 50);
        }
    }

    void manyCopiesCostOneCallAndThoseOutOfViewNone() {
        studio_.render({}, smallView);
        const int backdropCalls = studio_.stats().drawCalls;
        DrawList list;
        // The view spans x from -8 to 8, so squares at -8 to 8 show.
        for (int x = -100; x < 100; ++x) {
            const Pose pose{.position = {x, 0, 0}};
            list.models.insert(list.models.end(), {{"white.gltf", pose}, {"neon.gltf", pose}});
            list.sprites.insert(list.sprites.end(), {{"red.png", pose}, {"blue.png", pose}});
        }
        studio_.render(list, smallView);
        QCOMPARE(studio_.stats().instancesDrawn, 4 * 17);
        QCOMPARE(studio_.stats().instancesCulled, 4 * 183);
        QCOMPARE(studio_.stats().drawCalls, backdropCalls + 4);
    }

    void aFlashIsPaintedOverAnyLook() {
        const Colour flash{255, 0, 0, 128};
        QVERIFY(isNear(centreOf({.models = {{.asset = "neon.gltf", .flash = flash}}}), 0x807f00));
        QVERIFY(isNear(centreOf({.sprites = {{.asset = "blue.png", .flash = flash}}}), 0x80007f));
        const Pose textured{.position = {0.25F, -0.25F, 0}};
        QCOMPARE(centreOf({.models = {{"flag.glb", textured, {}, Colour{}}}}), 0xffffffff);
    }

    void aClipMovesItsNodeAndLeavesTheRest() {
        const View flat{.height = 9, .fieldOfView = 0, .size = smallView.size};
        const QImage empty = studio_.render({}, flat);
        const auto drawn = [&](const Pose& pose, float time) {
            return difference(studio_.render({.models = {slider(pose, time)}}, flat), empty);
        };
        QCOMPARE(drawn({}, 0.125F), QRect(150, 80, 70, 20));
        QCOMPARE(drawn({.scale = {-1, 1, 1}}, 0.125F), QRect(100, 80, 70, 20));
        // At rest it would be out of view.
        QCOMPARE(drawn({.position = {-20, 0, 0}}, 1), QRect(150, 80, 20, 20));
    }

    void copiesOfAnAnimatedModelShareACallForEachJoint() {
        studio_.render({}, smallView);
        const int backdropCalls = studio_.stats().drawCalls;
        DrawList list;
        for (int index = 0; index < 50; ++index) {
            list.models.push_back(slider({}, static_cast<float>(index) / 200));
        }
        studio_.render(list, smallView);
        QCOMPARE(studio_.stats().drawCalls, backdropCalls + 2);
        for (ModelDraw& model : list.models) {
            model.animation = {.idleTime = 1};
        }
        studio_.render(list, smallView);
        QCOMPARE(studio_.stats().drawCalls, backdropCalls + 1);
    }

    void materialsThatDifferOnlyInColourShareABatch() {
        const BakedMesh triangle{.vertices = {{}, {}, {}}, .indices = {0, 1, 2}};
        BakedModel model{
            .nodes = {{.meshes = {0, 1, 2}}},
            .meshes = {triangle, triangle, triangle},
            .materials = {{}, {.emissive = {1, 0, 0}}, {.alphaMode = AlphaMode::Blend}}};
        model.meshes[1].material = 1;
        QCOMPARE(mergeModel(model).size(), 1U);
        model.meshes[2].material = 2;
        QCOMPARE(mergeModel(model).size(), 2U);
    }
};

const Registered<InstancesTest> registered;

} // namespace
} // namespace gantry::test

#include "instances_test.moc"
