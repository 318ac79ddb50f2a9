#include "shared/asset/asset_store.h"
#include "shared/asset/baked_format.h"
#include "tests/asset/gltf_writer.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

class AssetStoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBakedFileStandsInForItsModel() {
        const Scratch project;
        project.write("ship.glb.baked", encodeBakedModel({.clips = {{"shipped"}}}));
        AssetStore store{AssetPaths(project.path())};
        QCOMPARE(must(store.model("ship.glb")).clips.at(0).name, "shipped");
    }

    void aResultIsRememberedWhetherGoodOrBad() {
        const Scratch project;
        project.write("early.gltf", Gltf().text());
        AssetStore store{AssetPaths(project.path())};
        const Result<BakedModel>& early = store.model("early.gltf");
        QVERIFY(!store.model("late.gltf"));
        std::filesystem::rename(project / "early.gltf", project / "late.gltf");
        QVERIFY(early);
        QCOMPARE(&store.model("early.gltf"), &early);
        QVERIFY(!store.model("late.gltf"));
    }

    void aModelCannotReachOutOfItsProject() {
        const Scratch folder;
        folder.write("shape.bin", Gltf::buffer());
        folder.write("other.baked", encodeBakedModel({}));
        folder.write("project/model.gltf", Gltf().text("../shape.bin"));
        std::filesystem::create_symlink(folder / "other.baked", folder / "project/a.glb.baked");
        AssetStore store{AssetPaths(folder / "project")};
        QVERIFY(!store.model("model.gltf"));
        QVERIFY(!store.model("a.glb"));
    }

    void everyBuiltInAssetLoads() {
        AssetStore store{AssetPaths({})};
        const std::vector<std::string> models = store.paths().list(AssetKind::Model);
        QVERIFY(!models.empty());
        for (const std::string& reference : models) {
            QVERIFY(exists(bakedPath(must(store.paths().find(reference, AssetKind::Model)))));
            QVERIFY(must(store.model(reference)).triangleCount() > 0);
        }
        for (const std::string& reference : store.paths().list(AssetKind::Image)) {
            QVERIFY(!must(store.image(reference)).isNull());
        }
    }

    void anImageKeepsItsPixels() {
        const Scratch project;
        project.write("dot.png", pngOf(imageOf(2, {0xff102030, 0x80405060})));
        AssetStore store{AssetPaths(project.path())};
        QCOMPARE(must(store.image("dot.png")).pixel(1, 0), 0x80405060);
    }

    void anImageOverTheLimitIsRefusedWithTheLimit() {
        const Scratch project;
        QImage strip(8193, 1, QImage::Format_RGB32);
        strip.fill(Qt::red);
        project.write("wide.png", pngOf(strip));
        project.write("fits.png", pngOf(strip.copy(0, 0, 8192, 1)));
        AssetStore store{AssetPaths(project.path())};
        QVERIFY(store.image("fits.png"));
        QCOMPARE(store.image("wide.png").error().message,
                 "The image \"wide.png\" is 8193×1 pixels, and the limit is 8192 on each side.");
    }

    void aDamagedImageIsNamed() {
        const Scratch project;
        const Path file = project.write("bad.png", "not a picture");
        AssetStore store{AssetPaths(project.path())};
        QCOMPARE(store.image("bad.png").error().file, file.string());
    }
};

const Registered<AssetStoreTest> registered;

} // namespace
} // namespace gantry::test

#include "asset_store_test.moc"
