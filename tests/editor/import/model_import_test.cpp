#include "editor/import/model/model_edits.h"
#include "editor/import/model/model_import.h"
#include "editor/model/entity_edits.h"
#include "shared/asset/image_file.h"
#include "shared/project/file_walk.h"
#include "shared/scene/collect.h"
#include "shared/sim/bodies.h"
#include "tests/editor/import/importing.h"
#include "tests/support/edited_level.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

using Names = std::vector<std::string>;

/// Stands on the origin, 2 cells wide and 8 tall.
constexpr const char* spire = "v -1 0 0\nv 1 0 0\nv 0 8 0\nvt 0 0\nusemtl paint\nf 1/1 2/1 3/1\n";

/// An empty project, and downloads beside it.
struct Desk {
    Desk() { folder.write("game/gantry.json", R"({"format": "gantry-project", "version": 1})"); }

    Path paintedSpire(QRgb colour) const {
        QImage paint(1, 1, QImage::Format_RGB32);
        paint.fill(colour);
        must(makeFolders(folder / "pack/textures"));
        must(writePng(folder / "pack/textures/paint.png", paint));
        folder.write("pack/obj/spire.mtl", "newmtl paint\nmap_Kd D:\\art\\paint.png\n");
        return folder.write("pack/obj/spire.obj", std::string("mtllib spire.mtl\n") + spire);
    }

    Result<Import> import(const Path& file) const {
        return prepareAndCommit({.source = file, .project = must(openProject(root))});
    }

    Scratch folder;
    Path root = folder / "game";
};

/// A level with one instance of a prefab at (10, 5), in a project that has the spire.
struct Fitting {
    explicit Fitting(const std::string& prefab) {
        folder.write("spire.obj", spire);
        edited.edit([&](Transaction& edit) { ids = {createEntity(edit, "", prefab, {10, 5, 0})}; });
    }

    const World& world() const { return edited.level.stage().world(); }
    Entity entity() const { return edited.level.stage().find(ids[0]); }
    Area collider() const { return toArea(colliderOf(world(), entity()).value_or(Box{})); }
    Area look() {
        DrawList list;
        collectLooks({world(), world()}, entity(), list);
        const ModelDraw& draw = list.models.at(0);
        return must(assets.model(draw.asset))
            .bounds.transformed(draw.pose.basis(), draw.pose.position)
            .area();
    }
    void wearSpire() {
        edited.edit([&](Transaction& edit) { useModel(edit, ids, "spire.obj", assets); });
    }

    Scratch folder;
    AssetStore assets{AssetPaths(folder.path())};
    EditedLevel edited{newLevel(), folder.path()};
    std::vector<EntityId> ids;
};

bool covers(const Area& area, glm::vec2 min, glm::vec2 max) {
    return glm::distance(area.min, min) + glm::distance(area.max, max) < 0.002F;
}

class ModelImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aModelComesWithItsFilesAndOutlivesTheOriginals() {
        const Desk desk;
        const Import import = must(desk.import(desk.paintedSpire(0xff616263)));
        QCOMPARE(import.assets, (Names{"models/spire/spire.obj", "prefabs/spire.prefab.json"}));
        QVERIFY(import.warnings.empty());
        remove_all(desk.folder / "pack");
        AssetStore assets{AssetPaths(desk.root)};
        const BakedModel model = must(assets.model(import.assets[0]));
        QCOMPARE(model.textures.at(0).pixels, "abc\xff");
        QCOMPARE(model.bounds.min.y, -4.0F);
        EditedLevel edited(newLevel(), desk.root);
        EntityId id;
        edited.edit([&](Transaction& edit) { id = createEntity(edit, "", import.assets[1], {}); });
        QCOMPARE(modelOf(edited.level, id), import.assets[0]);
    }

    void importingAgainKeepsTheDesignersSettingsAndOverwritesNothing() {
        const Desk desk;
        const Path model = desk.root / must(desk.import(desk.paintedSpire(0xff616263))).assets[0];
        must(writeFileAtomically(modelSettingsPath(model), writeModelSettings({.scale = 7})));
        const Names files = filesBelow(desk.root);
        must(desk.import(desk.paintedSpire(0xff616263)));
        QCOMPARE(filesBelow(desk.root), files);
        QCOMPARE(must(loadModelSettings(model)).scale, 7.0);
        QCOMPARE(must(desk.import(desk.paintedSpire(0xff000000))).assets[0],
                 "models/spire-2/spire.obj");
    }

    void aMissingTextureIsAWarning() {
        const Desk desk;
        const Path model = desk.paintedSpire(0);
        remove_all(desk.folder / "pack/textures");
        QVERIFY(must(desk.import(model))
                    .warnings.at(0)
                    .message.starts_with("The model needs \"paint.png"));
    }

    void aBadModelLeavesTheProjectAsItWas() {
        const Desk desk;
        const auto import = desk.import(desk.folder.write("cut.fbx", "Kaydara FBX Binary  "));
        QVERIFY(import.error().message.starts_with("The model"));
        QCOMPARE(filesBelow(desk.root), Names{"gantry.json"});
    }

    void aDownloadedCharacterIsSizedTurnedAndGivenAClipForTheAir() {
        BakedModel model{.clips = {{"Survey"}, {"Run"}}, .bounds = {{-20, 0, -30}, {20, 150, 30}}};
        const ModelSettings settings = suggestSettings(model, "hero.glb");
        QCOMPARE(settings.scale, 0.01);
        QCOMPARE(settings.facing, Heading::PlusZ);
        QCOMPARE(settings.clips.at("fall"), "Run");
        // One whose origin is in its middle was made for Gantry.
        model.bounds = {{-1, -1, -1}, {1, 1, 1}};
        QVERIFY(suggestSettings(model, "hero.glb") == ModelSettings{.pivot = Pivot::Centre});
    }

    void aModelBecomesThePlayersLookWithoutChangingItsCollider() {
        Fitting player("builtin:player");
        const std::string before = player.edited.bytes();
        player.wearSpire();
        QVERIFY(covers(player.collider(), {9.625F, 4.25F}, {10.375F, 5.75F}));
        QVERIFY(covers(player.look(), {9.8125F, 4.25F}, {10.1875F, 5.75F}));
        player.edited.workspace.undo();
        QCOMPARE(player.edited.bytes(), before);
    }

    void aLongModelTrailsBehindAWalker() {
        Fitting player("builtin:player");
        player.folder.write("spire.obj", "v 0 0 0\nv 9 0 0\nv 0 4 0\nf 1 2 3\n");
        player.wearSpire();
        QVERIFY(covers(player.look(), {8.425F, 4.25F}, {10.675F, 5.25F}));
    }

    void aColliderIsFittedRoundAModelThatStaysWhereItIs() {
        Fitting scenery("");
        scenery.wearSpire();
        QVERIFY(covers(scenery.look(), {9, 5}, {11, 13}));
        scenery.edited.edit(
            [&](Transaction& edit) { fitColliderToModel(edit, scenery.ids, scenery.assets); });
        QVERIFY(covers(scenery.look(), {9, 5}, {11, 13}));
        QVERIFY(covers(scenery.collider(), {9, 5}, {11, 13}));
    }
};

const Registered<ModelImportTest> registered;

} // namespace
} // namespace gantry::test

#include "model_import_test.moc"
