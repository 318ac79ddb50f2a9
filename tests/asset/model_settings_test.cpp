#include "shared/asset/adjusted_model.h"
#include "shared/asset/asset_store.h"
#include "shared/asset/baked_format.h"
#include "shared/asset/clip_guess.h"
#include "shared/asset/rig.h"
#include "tests/asset/gltf_writer.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

/// A box from the origin to (1, 2, 4).
Bounds boundsWith(const ModelSettings& settings) {
    return adjusted({.bounds = {{0, 0, 0}, {1, 2, 4}}}, settings).bounds;
}

/// One node, which `Hero|Running` takes from x = 1 to x = 5 by way of 4, and `walk` to x = 9.
BakedModel runner() {
    const auto along = [](std::vector<BakedKey> keys) {
        return std::vector<BakedTrack>{{0, NodeProperty::Translation, std::move(keys)}};
    };
    return {.nodes = {{}},
            .clips = {{"Hero|Running", 2,
                       along({{0, {1, 0, 0, 0}}, {1, {4, 0, 0, 0}}, {2, {5, 0, 0, 0}}})},
                      {"walk", 2, along({{0, {9, 0, 0, 0}}})}}};
}

float placeInRun(const ModelSettings& settings) {
    const BakedModel model = must(decodeBakedModel(encodeBakedModel(adjusted(runner(), settings))));
    return Rig(model).pose({.layers = {{"run", "walk", Timing::Hold, 1}}}).at(1)[3].x;
}

class ModelSettingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void scaleAxesAndPivotMoveTheModel() {
        QVERIFY(boundsWith({.scale = 3}) == Bounds({0, 0, 0}, {3, 6, 12}));
        QVERIFY(boundsWith({.up = Heading::PlusZ}) == Bounds({0, 0, -2}, {1, 4, 0}));
        QVERIFY(boundsWith({.up = Heading::MinusX}) == Bounds({0, -1, 0}, {2, 0, 4}));
        QVERIFY(boundsWith({.facing = Heading::PlusZ}) == Bounds({0, 0, -1}, {4, 2, 0}));
        QVERIFY(boundsWith({.pivot = Pivot::Centre}) == Bounds({-0.5F, -1, -2}, {0.5F, 1, 2}));
        QVERIFY(boundsWith({.scale = 2, .facing = Heading::MinusZ, .pivot = Pivot::Bottom}) ==
                Bounds({-4, 0, -1}, {4, 4, 1}));
    }

    void clipsAreGuessedFromTheirNames_data() {
        QTest::addColumn<QStringList>("names");
        QTest::addColumn<QString>("state");
        QTest::addColumn<int>("chosen");
        QTest::newRow("running") << QStringList{"Robot_Walking", "Robot_Running"} << "run" << 1;
        QTest::newRow("plainest") << QStringList{"Robot_WalkJump", "Robot_Jump"} << "jump" << 1;
        QTest::newRow("numbered") << QStringList{"0_pose", "1_idle", "2_move"} << "run" << 2;
        QTest::newRow("rig") << QStringList{"Run|Wave", "Rig|FastRun"} << "run" << 1;
        QTest::newRow("two words") << QStringList{"Idle", "Jump_Idle"} << "fall" << 1;
        QTest::newRow("synonym") << QStringList{"Survey", "Walk"} << "idle" << 0;
        QTest::newRow("whole words") << QStringList{"Grunt", "Chair"} << "run" << -1;
    }

    void clipsAreGuessedFromTheirNames() {
        QFETCH(const QStringList, names);
        QFETCH(const QString, state);
        std::vector<BakedClip> clips;
        for (const QString& name : names) {
            clips.push_back({name.toStdString()});
        }
        const auto guess = guessClip(clips, state.toStdString());
        QTEST(guess ? static_cast<int>(*guess) : -1, "chosen");
    }

    void theDesignersChoiceOfClipGoesBeforeAGuess() {
        QCOMPARE(placeInRun({}), 4.0F);
        QCOMPARE(placeInRun({.clips = {{"run", "walk"}}}), 9.0F);
        QCOMPARE(placeInRun({.clips = {{"run", ""}}}), 0.0F);
        QCOMPARE(placeInRun({.clips = {{"run", "since renamed"}}}), 4.0F);
    }

    void runningOnTheSpotKeepsOnlyTheSway() { QCOMPARE(placeInRun({.inPlace = true}), 2.0F); }

    void clipsPlayInTheAdjustedSpace() { QCOMPARE(placeInRun({.scale = 10}), 40.0F); }

    void settingsBesideAModelApplyThoughItIsCached() {
        const Scratch folder;
        const Path model = folder.write("a.gltf", Gltf().text());
        QCOMPARE(must(loadModelFile(model)).bounds.max.x, 0.5F);
        const ModelSettings settings{.scale = 4,
                                     .facing = Heading::MinusX,
                                     .pivot = Pivot::Bottom,
                                     .inPlace = true,
                                     .clips = {{"fall", ""}, {"run", "Trot"}},
                                     .parts = {"a.bin"},
                                     .unknown = {{"note", "kept"}}};
        folder.write("a.gltf.import.json", writeModelSettings(settings));
        QVERIFY(must(loadModelSettings(model)) == settings);
        QVERIFY(must(loadModelFile(model)).bounds == Bounds({-2, 0, 0}, {2, 4, 0}));
    }

    void aWrongSettingIsNamedWithItsChoices() {
        const Scratch folder;
        const Path file =
            folder.write("a.gltf.import.json",
                         R"({"format": "gantry-model-import", "version": 1, "pivot": "top"})");
        const Problem problem = loadModelFile(folder.write("a.gltf", Gltf().text())).error();
        QCOMPARE(problem.file, file.string());
        QCOMPARE(problem.message, R"("pivot" must be one of "file", "centre", "bottom".)");
    }
};

const Registered<ModelSettingsTest> registered;

} // namespace
} // namespace gantry::test

#include "model_settings_test.moc"
