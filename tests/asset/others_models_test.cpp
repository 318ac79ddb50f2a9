#include "shared/asset/asset_store.h"
#include "shared/project/file_walk.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace gantry::test {
namespace {

constexpr const char* assimpModels = "/usr/share/assimp/models";

glm::vec3 pointOf(const QJsonValue& list) {
    return {list[0].toDouble(), list[1].toDouble(), list[2].toDouble()};
}

/// Cells for each of the file's own units, which its FBX header states in centimetres.
float unitOf(const QString& file) {
    return file.endsWith(".fbx") && !file.contains("blender") ? 0.01F : 1;
}

class OthersModelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCorpusModelGivesItsCounts_data() {
        const Path corpus = qgetenv("GANTRY_CORPUS").toStdString();
        if (corpus.empty()) {
            QSKIP("GANTRY_CORPUS is not set.");
        }
        QTest::addColumn<QString>("file");
        QTest::addColumn<QJsonObject>("expected");
        const QJsonObject entries =
            QJsonDocument::fromJson(must(readFile(corpus / "expected.json")).c_str()).object();
        for (const QString& name : entries.keys()) {
            if (const QJsonObject entry = entries[name].toObject(); entry["kind"] == "model") {
                QTest::newRow(qPrintable(name))
                    << QString::fromStdString(corpus / name.toStdString()) << entry;
            }
        }
    }

    void aCorpusModelGivesItsCounts() {
        QFETCH(const QString, file);
        QFETCH(const QJsonObject, expected);
        const BakedModel model = must(loadModelFile(file.toStdString()));
        QCOMPARE(static_cast<int>(model.triangleCount()), expected["scene_triangles"].toInt());
        QVERIFY(model.missing.empty());
        QJsonArray names;
        for (const BakedClip& clip : model.clips) {
            names.append(QString::fromStdString(clip.name));
        }
        QCOMPARE(names, expected["animation_names"].toArray());
        const bool hasSkin = std::ranges::any_of(model.meshes, &BakedMesh::isSkin);
        QCOMPARE(hasSkin, expected["bones"].toInt() > 0);

        // The corpus measures skins as if they had no bones.
        BakedModel boneless = model;
        for (BakedMesh& mesh : boneless.meshes) {
            mesh.bones.clear();
        }
        const Bounds bounds = boneless.measure().value_or(Bounds{});
        const float tolerance = glm::length(bounds.size()) / 1000;
        const QJsonValue wanted = expected["scene_bounds"];
        QVERIFY(glm::distance(bounds.min, pointOf(wanted[0]) * unitOf(file)) < tolerance);
        QVERIFY(glm::distance(bounds.max, pointOf(wanted[1]) * unitOf(file)) < tolerance);
    }

    /// One of each format, or with GANTRY_ALL_MODELS set, all of them.
    void aModelOfAssimpsLoadsOrIsRefusedWithACause_data() {
        QTest::addColumn<QString>("file");
        std::set<Path> endings;
        for (const std::string& file : filesBelow(assimpModels)) {
            if (isAssetOfKind(file, AssetKind::Model) && !file.starts_with("invalid/") &&
                (endings.insert(Path(file).extension()).second ||
                 qEnvironmentVariableIsSet("GANTRY_ALL_MODELS"))) {
                QTest::newRow(file.c_str()) << QString::fromStdString(file);
            }
        }
        if (endings.empty()) {
            QSKIP("The package assimp-testmodels is not installed.");
        }
    }

    void aModelOfAssimpsLoadsOrIsRefusedWithACause() {
        QFETCH(const QString, file);
        const auto model = loadModelFile(assimpModels / Path(file.toStdString()));
        if (model) {
            QVERIFY(model->triangleCount() > 0);
        } else {
            QVERIFY2(model.error().message.starts_with("The "), model.error().message.c_str());
            QVERIFY(model.error().file.ends_with(file.toStdString()));
        }
    }
};

const Registered<OthersModelsTest> registered;

} // namespace
} // namespace gantry::test

#include "others_models_test.moc"
