#include "shared/asset/asset_store.h"
#include "tests/asset/gltf_writer.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <cstring>
#include <numbers>

namespace gantry::test {
namespace {

BakedModel bake(const Gltf& gltf) {
    return must(loadModelFile(Scratch().write("model.gltf", gltf.text())));
}

Gltf texturedWith(const std::string& image) {
    return Gltf()
        .set("materials", "[{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}]")
        .set("textures", "[{'source': 0}]")
        .set("images", "[" + image + "]");
}

std::string redAboveClearBlue() {
    return pngOf(imageOf(1, {0xffff0000, 0x800000ff}));
}

void verifyRedAboveClearBlue(const BakedModel& model) {
    QVERIFY(model.materials[model.meshes[0].material].baseTexture == 0U);
    QCOMPARE(model.textures[0].height, 2U);
    QCOMPARE(model.textures[0].pixels, std::string("\xff\0\0\xff\0\0\xff\x80", 8));
}

bool isNear(glm::vec3 actual, glm::vec3 expected) {
    return glm::distance(actual, expected) < 1e-5F;
}

class BakerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void boundsFollowTheHierarchy() {
        // The child's square spans x 2.5 to 3.5. Doubled, then turned a quarter anticlockwise, it
        // spans y 5 to 7 and x -1 to 1, before the parent's move.
        const BakedModel model = bake(Gltf().set("nodes", R"([
            {'name': 'shoulder', 'children': [1], 'translation': [10, 0, 1], 'scale': [2, 2, 2],
             'rotation': [0, 0, 0.70710678, 0.70710678]},
            {'name': 'hand', 'mesh': 0, 'translation': [3, 0, 0]}])"));
        QVERIFY(isNear(model.bounds.min, {9, 5, 1}));
        QVERIFY(isNear(model.bounds.max, {11, 7, 1}));
        QCOMPARE(model.triangleCount(), 2U);
        const BakedNode& hand = model.nodes.back();
        QCOMPARE(hand.name, "hand");
        QCOMPARE(model.nodes.at(hand.parent.value_or(99)).name, "shoulder");
        QVERIFY(isNear(hand.transform[3], {3, 0, 0}));
    }

    void eachPrimitiveKeepsItsMaterialAndColours() {
        const BakedModel model = bake(Gltf()
                                          .set("meshes", R"([{'primitives': [
            {'attributes': {'POSITION': 0, 'COLOR_0': 2}, 'indices': 3, 'material': 0},
            {'attributes': {'POSITION': 0}, 'indices': 3, 'material': 1}]}])")
                                          .set("materials", R"([
            {'name': 'leaf', 'alphaMode': 'MASK', 'alphaCutoff': 0.25, 'doubleSided': true},
            {'name': 'neon', 'alphaMode': 'BLEND', 'emissiveFactor': [0, 1, 0.5],
             'pbrMetallicRoughness': {'baseColorFactor': [0.5, 0.25, 0, 0.75]}}])"));
        QVERIFY(model.materials[model.meshes[0].material] ==
                BakedMaterial({.name = "leaf",
                               .alphaMode = AlphaMode::Mask,
                               .alphaCutoff = 0.25F,
                               .doubleSided = true}));
        QVERIFY(model.materials[model.meshes[1].material] ==
                BakedMaterial({.name = "neon",
                               .baseColour = {0.5F, 0.25F, 0, 0.75F},
                               .emissive = {0, 1, 0.5F},
                               .alphaMode = AlphaMode::Blend}));
        QVERIFY(model.meshes[0].vertices[0].colour == glm::vec4(1, 0.5F, 0, 1));
        QVERIFY(model.meshes[1].vertices[0].colour == glm::vec4(1));
    }

    void missingNormalsAreMadeAndTextureCoordinatesStartAtTheTop() {
        const BakedModel model = bake(Gltf());
        for (const BakedVertex& vertex : model.meshes[0].vertices) {
            QVERIFY(isNear(vertex.normal, {0, 0, 1}));
            QCOMPARE(vertex.uv.y, vertex.position.y > 0 ? 0.0F : 1.0F);
        }
    }

    void facesThatShareVerticesAreShadedFlat() {
        // Raising the top-left corner by one folds the square along its diagonal.
        std::string buffer = Gltf::buffer();
        constexpr float raised = 1;
        std::memcpy(&buffer[11 * sizeof raised], &raised, sizeof raised);
        const Scratch folder;
        folder.write("fold.bin", buffer);
        const BakedMesh mesh =
            must(loadModelFile(folder.write("fold.gltf", Gltf().text("fold.bin")))).meshes.at(0);
        for (std::size_t corner = 0; corner < 3; ++corner) {
            QVERIFY(isNear(mesh.vertices[mesh.indices[corner]].normal, {0, 0, 1}));
            QVERIFY(isNear(mesh.vertices[mesh.indices[corner + 3]].normal,
                           glm::vec3(1, -1, 1) / std::numbers::sqrt3_v<float>));
        }
    }

    void clipsAreListedByName() {
        const BakedModel model = bake(Gltf().set("animations", R"([{'name': 'wave',
            'samplers': [{'input': 4, 'output': 5}],
            'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]}])"));
        QCOMPARE(model.clips.size(), 1U);
        QCOMPARE(model.clips[0].name, "wave");
    }

    void aTextureInsideAGlbIsRead() {
        const std::string glb =
            texturedWith("{'bufferView': 4, 'mimeType': 'image/png'}").binary(redAboveClearBlue());
        verifyRedAboveClearBlue(must(loadModelFile(Scratch().write("model.glb", glb))));
    }

    void aTextureInADataUriIsRead() {
        const QByteArray encoded = QByteArray::fromStdString(redAboveClearBlue()).toBase64();
        verifyRedAboveClearBlue(
            bake(texturedWith("{'uri': 'data:image/png;base64," + encoded.toStdString() + "'}")));
    }

    void filesBesideTheModelAreFoundByTheirEscapedNames() {
        const Scratch folder;
        folder.write("art/red paint.png", redAboveClearBlue());
        folder.write("models/the shape.bin", Gltf::buffer());
        const std::string text =
            texturedWith("{'uri': '../art/red%20paint.png'}").text("the%20shape.bin");
        verifyRedAboveClearBlue(must(loadModelFile(folder.write("models/model.gltf", text))));
    }

    void aMissingFileIsNamed() {
        const Scratch folder;
        const Path model = folder.write("a.gltf", Gltf().text("gone.bin"));
        const Problem problem = loadModelFile(model).error();
        QVERIFY(problem.message.starts_with("The model needs \"gone.bin\", which is missing"));
        QCOMPARE(problem.file, model.string());
        const Path other = folder.write("b.gltf", texturedWith("{'uri': 'gone.png'}").text());
        QVERIFY(
            must(loadModelFile(other)).missing.at(0).starts_with("The model needs \"gone.png\""));
    }

    void aDamagedFileGivesOneLine() {
        const std::string glb = Gltf().binary();
        for (const std::string& bytes : {std::string(), std::string("not a model"),
                                         glb.substr(0, 40), glb.substr(0, glb.size() - 60)}) {
            const auto model = loadModelFile(Scratch().write("model.glb", bytes));
            QVERIFY(!model);
            QVERIFY2(model.error().message.starts_with("The model"), model.error().message.c_str());
            QVERIFY(model.error().message.find('\n') == std::string::npos);
        }
    }

    void aModelWithNothingToDrawIsRefused() {
        const std::string text = Gltf().set("nodes", "[{'name': 'empty'}]").text();
        const auto model = loadModelFile(Scratch().write("model.gltf", text));
        QVERIFY(!model);
        QVERIFY2(model.error().message.starts_with("The model has no triangles."),
                 model.error().message.c_str());
    }
};

const Registered<BakerTest> registered;

} // namespace
} // namespace gantry::test

#include "baker_test.moc"
