#include "shared/asset/asset_store.h"
#include "shared/asset/rig.h"
#include "tests/asset/gltf_writer.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

constexpr const char* triangleObj = "mtllib paint.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\n"
                                    "usemtl paint\nf 1/1 2/1 3/1\n";

/// A triangle in `models/`, whose one material has these lines.
BakedModel paintedWith(const Scratch& folder, const std::string& lines) {
    folder.write("models/paint.mtl", "newmtl paint\n" + lines + "\n");
    return must(loadModelFile(folder.write("models/shape.obj", triangleObj)));
}

const BakedMaterial& paintOf(const BakedModel& model) {
    return model.materials.at(model.meshes.at(0).material);
}

/// A triangle that reaches 100 along x, 200 along y and 300 along z.
std::string fbxWith(const std::string& settings) {
    return "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\n"
           "GlobalSettings: {\nProperties70: {\n" +
           settings +
           "}\n}\nObjects: {\nGeometry: 1, \"Geometry::\", \"Mesh\" {\n"
           "Vertices: *9 {\na: 100,0,0,0,200,0,0,0,300\n}\n"
           "PolygonVertexIndex: *3 {\na: 0,1,-3\n}\n}\n"
           "Model: 2, \"Model::Wedge\", \"Mesh\" {\nVersion: 232\n}\n}\n"
           "Connections: {\nC: \"OO\",2,0\nC: \"OO\",1,2\n}\n";
}

std::string fbxSetting(const std::string& name, const std::string& type, int value) {
    return "P: \"" + name + "\", \"" + type + "\", \"\", \"\"," + std::to_string(value) + "\n";
}

bool spans(const Bounds& bounds, glm::vec3 min, glm::vec3 max) {
    return glm::distance(bounds.min, min) + glm::distance(bounds.max, max) < 1e-4F;
}

class FormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anFbxInCentimetresComesInCells() {
        const std::string fbx = fbxWith(fbxSetting("UnitScaleFactor", "double", 1));
        QVERIFY(spans(must(loadModelFile(Scratch().write("a.fbx", fbx))).bounds, {}, {1, 2, 3}));
    }

    void anFbxWithZUpIsStoodUpright() {
        const std::string fbx =
            fbxWith(fbxSetting("UnitScaleFactor", "double", 10) + fbxSetting("UpAxis", "int", 2) +
                    fbxSetting("FrontAxis", "int", 1) + fbxSetting("FrontAxisSign", "int", -1));
        QVERIFY(spans(must(loadModelFile(Scratch().write("a.fbx", fbx))).bounds, {0, 0, -20},
                      {10, 30, 0}));
    }

    void anObjKeepsItsColourGlowAndTransparency() {
        const BakedModel model = paintedWith(Scratch(), "Kd 1 0.5 0\nKe 0 0 1\nd 0.25");
        QVERIFY(paintOf(model).baseColour == glm::vec4(1, 0.5F, 0, 0.25F));
        QVERIFY(paintOf(model).emissive == glm::vec3(0, 0, 1));
        QCOMPARE(paintOf(model).alphaMode, AlphaMode::Blend);
    }

    void anOpacityMapCutsHolesInTheColours() {
        const Scratch folder;
        folder.write("models/leaf.png", pngOf(imageOf(2, {0xff616263, 0xff616263})));
        folder.write("models/holes.png", pngOf(imageOf(2, {0xffffffff, 0xff000000})));
        const BakedModel model = paintedWith(folder, "Kd 0 0 0\nmap_Kd leaf.png\nmap_d holes.png");
        QCOMPARE(paintOf(model).alphaMode, AlphaMode::Mask);
        QVERIFY(paintOf(model).baseColour == glm::vec4(1));
        QCOMPARE(model.textures.at(0).pixels.substr(0, 4), "abc\xff");
        QCOMPARE(model.textures.at(0).pixels.at(7), '\0');
    }

    void vertexColoursInBytesAreTakenAsSrgb() {
        const std::string ply = "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\n"
                                "property float y\nproperty float z\nproperty uchar red\n"
                                "property uchar green\nproperty uchar blue\nelement face 1\n"
                                "property list uchar int vertex_indices\nend_header\n"
                                "0 0 0 255 188 0\n1 0 0 255 188 0\n0 1 0 255 188 0\n3 0 1 2\n";
        const BakedModel model = must(loadModelFile(Scratch().write("a.ply", ply)));
        QVERIFY(glm::distance(model.meshes.at(0).vertices.at(0).colour, {1, 0.5F, 0, 1}) < 0.01F);
    }

    void aTextureIsFoundThoughItsPathIsAnotherMachines_data() {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("found");
        QTest::newRow("beside") << "D:\\art\\skin.png" << "skin.png";
        QTest::newRow("in its last folder") << "/home/ann/hero/skin.png" << "hero/skin.png";
        QTest::newRow("in another case") << "C:\\SKIN.PNG" << "Textures/skin.png";
        QTest::newRow("in a folder beside") << "skin.png" << "../textures/skin.png";
        QTest::newRow("in another format") << "..\\work\\skin.psd" << "skin.png";
    }

    void aTextureIsFoundThoughItsPathIsAnotherMachines() {
        QFETCH(const QString, written);
        QFETCH(const QString, found);
        const Scratch folder;
        folder.write(("models" / Path(found.toStdString())).lexically_normal(),
                     pngOf(imageOf(1, {0xff616263})));
        const BakedModel model = paintedWith(folder, "map_Kd " + written.toStdString());
        QVERIFY(model.missing.empty());
        QCOMPARE(model.textures.at(0).pixels, "abc\xff");
    }

    void aPackedTargaIsReadFromTheBottomUp() {
        const Scratch folder;
        const std::string twoByTwo("\0\0\x0a\0\0\0\0\0\0\0\0\0\2\0\2\0\x18\0", 18);
        folder.write("models/old.tga", twoByTwo + "\x81zyx\x01onmrqp");
        QCOMPARE(paintedWith(folder, "map_Kd old.tga").textures.at(0).pixels,
                 "mno\xffpqr\xffxyz\xffxyz\xff");
    }

    void aMissingTextureIsAPlaceholderUntilItTurnsUp() {
        const Scratch folder;
        const BakedModel lacking = paintedWith(folder, "map_Kd late.png");
        QVERIFY(lacking.missing.at(0).starts_with("The model needs \"late.png\""));
        QVERIFY(paintOf(lacking).baseTexture.has_value());
        folder.write("models/late.png", pngOf(imageOf(1, {0xff616263})));
        QCOMPARE(paintedWith(folder, "map_Kd late.png").textures.at(0).pixels, "abc\xff");
    }

    void anObjWithoutItsMaterialsSaysSo() {
        const BakedModel model = must(loadModelFile(Scratch().write("bare.obj", triangleObj)));
        QVERIFY(model.missing.at(0).starts_with("The model needs \"paint.mtl\""));
    }

    void aSkinFollowsItsBonesAndStaysWithinReach() {
        Gltf gltf;
        gltf.skin(0.25F).animate("lean", 3, "translation", {0, 1}, {0, 0.5F, 0, 8, 0.5F, 0});
        const BakedModel model = must(loadModelFile(Scratch().write("a.gltf", gltf.text())));
        QVERIFY(spans(model.bounds, {-0.5F, -0.5F, 0}, {0.5F, 0.5F, 0}));
        const Rig rig(model);
        const auto joints = rig.pose({.layers = {{"lean", {}, Timing::Hold, 1}}});
        const BakedMesh& mesh = model.meshes.at(0);
        for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
            const glm::vec3 rest = mesh.vertices[index].position;
            glm::vec3 posed(0);
            for (glm::length_t slot = 0; slot < 4; ++slot) {
                const BakedBinding& binding = mesh.bindings.at(index);
                posed += glm::vec3(rig.transformOf(mesh.bones.at(binding.bones[slot]), joints) *
                                   glm::vec4(rest, 1) * binding.weights[slot]);
            }
            QVERIFY(glm::distance(posed, rest + glm::vec3(rest.y > 0 ? 2 : 0, 0, 0)) < 1e-4F);
            QVERIFY(glm::length(posed) <= rig.reach());
        }
    }

    void aClipMovesTheRightOneOfTwoNodesWithOneName() {
        Gltf gltf;
        gltf.set("nodes", R"([{'name': 'head', 'children': [1], 'translation': [0, 5, 0]},
                              {'name': 'head', 'mesh': 0}])")
            .animate("nod", 1, "translation", {0, 1}, {0, 0, 0, 1, 0, 0});
        const BakedModel model = must(loadModelFile(Scratch().write("a.gltf", gltf.text())));
        QCOMPARE(model.clips.at(0).tracks.at(0).node, 1U);
    }
};

const Registered<FormatsTest> registered;

} // namespace
} // namespace gantry::test

#include "formats_test.moc"
