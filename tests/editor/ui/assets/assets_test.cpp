#include "editor/import/model/model_edits.h"
#include "editor/model/file_edits.h"
#include "editor/ship/inspect.h"
#include "shared/asset/image_file.h"
#include "shared/project/model_settings.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDoubleSpinBox>
#include <QSignalSpy>

#include <fstream>

namespace gantry::test {
namespace {

std::string spireOf(int height) {
    return "v -1 0 0\nv 1 0 0\nv 0 " + std::to_string(height) + " 0\nf 1 2 3\n";
}

/// An editor on a level that has a player on a floor, and a spire 2 cells tall.
struct Workshop : Designer {
    Workshop() {
        folder.write("models/spire.obj", spireOf(2));
        folder.write("sounds/beep.wav", "not yet");
        paint(Qt::red);
        must(editor.current().open(folder.write("a.level.json", R"({
            "format": "gantry-level", "version": 1, "layers": [{"id": "ground"}], "entities": [
            {"id": "hero", "prefab": "builtin:player", "components": {
                "Transform": {"position": [2, 2, 0]}, "Gravity": null}},
            {"id": "spire", "components": {"Model": {"asset": "models/spire.obj"},
                "Transform": {"position": [8, 2, 0]}}}]})")));
    }

    void paint(Qt::GlobalColor colour) const {
        QImage image(1, 1, QImage::Format_RGB32);
        image.fill(colour);
        must(writePng(folder / "dot.png", image));
    }
    AssetStore& assets() { return *editor.current().assets(); }
    float spireHeight() {
        const Result<BakedModel>& model = assets().model("models/spire.obj");
        return model ? model->bounds.size().y : 0;
    }

    Scratch folder;
};

class AssetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aModelThatChangesIsReloadedInTheMiddleOfADrag() {
        Workshop shop;
        QCOMPARE(shop.spireHeight(), 2.0F);
        shop.clickTool("brush");
        shop.beginDrag(shop.pixel(3.5F, 6.5F), shop.pixel(6.5F, 6.5F));
        // Replaced whole twice, and then written in place.
        for (const int height : {3, 4}) {
            shop.folder.write("models/spire.obj", spireOf(height));
            QTRY_COMPARE(shop.spireHeight(), static_cast<float>(height));
        }
        std::ofstream(shop.folder / "models/spire.obj") << spireOf(5);
        QTRY_COMPARE(shop.spireHeight(), 5.0F);
        QVERIFY(shop.editor.level().workspace().isEditing());
        QCOMPARE(shop.editor.settings().tool, Tool::Brush);
        QTest::mouseRelease(&shop.scene(), Qt::LeftButton, {}, shop.pixel(6.5F, 6.5F));
        QCOMPARE(shop.editor.level().document().cellsOf("ground").cellCount(), 4U);
    }

    void aPictureAndASoundAreReloadedWhileTheGamePlays() {
        Workshop shop;
        QCOMPARE(must(shop.assets().image("dot.png")).pixel(0, 0), 0xffff0000);
        const QSignalSpy sounds(&shop.editor.current(), &CurrentLevel::soundsChanged);
        shop.editor.play().start();
        shop.paint(Qt::blue);
        shop.folder.write("sounds/beep.wav", "still not");
        QTRY_COMPARE(must(shop.assets().image("dot.png")).pixel(0, 0), 0xff0000ff);
        QTRY_COMPARE(sounds.count(), 1);
        QVERIFY(shop.editor.play().isRunning());
    }

    void aModelThatBreaksSaysWhyAndComesBackWhenMended() {
        Workshop shop;
        QCOMPARE(shop.spireHeight(), 2.0F);
        const QSignalSpy notices(&shop.editor, &Editor::notice);
        shop.folder.write("models/spire.obj", "");
        QTRY_COMPARE(shop.spireHeight(), 0.0F);
        QVERIFY(notices.last().at(0).toString().contains("The model"));
        shop.folder.write("models/spire.obj", spireOf(6));
        QTRY_COMPARE(shop.spireHeight(), 6.0F);
    }

    void settingsAreChangedFromTheInspectorAsOneStep() {
        Workshop shop;
        shop.editor.level().select({"spire"});
        shop.onDialog([&](QDialog& dialog) {
            shop.find<QDoubleSpinBox>("Height", &dialog).setValue(5);
            dialog.accept();
        });
        shop.click(shop.find<QAbstractButton>("Model settings…"));
        QTRY_COMPARE(shop.spireHeight(), 5.0F);
        QCOMPARE(must(loadModelSettings(shop.folder / "models/spire.obj")).scale, 2.5);
        shop.editor.level().workspace().undo();
        QCOMPARE(shop.spireHeight(), 2.0F);
        QVERIFY(!exists(shop.folder / "models/spire.obj.import.json"));
    }

    void aModelsSettingsMoveWithIt() {
        Workshop shop;
        shop.folder.write("models/spire.obj.import.json", writeModelSettings({.scale = 3}));
        shop.editor.edit("Rename", [&](Transaction& edit) {
            must(renameFile(edit, shop.editor.current().documents(),
                            {{"models/spire.obj", AssetKind::Model}, "art/peak.obj"}, {}));
        });
        QCOMPARE(must(loadModelSettings(shop.folder / "art/peak.obj")).scale, 3.0);
        shop.editor.level().workspace().undo();
        QCOMPARE(must(loadModelSettings(shop.folder / "models/spire.obj")).scale, 3.0);
    }

    void aModelThatLacksAPartIsAProblem() {
        const Scratch folder;
        folder.write("spire.obj", "mtllib gone.mtl\n" + spireOf(2));
        const Path level = folder.write("a.level.json", R"({"format": "gantry-level", "version": 1,
            "entities": [{"id": "spire", "components": {"Model": {"asset": "spire.obj"}}}]})");
        AssetStore assets{AssetPaths(folder.path())};
        QVERIFY(std::ranges::any_of(
            must(inspectFile(level, assets)).problems, [](const Problem& problem) {
                return problem.severity == Severity::Error &&
                       problem.message.find("gone.mtl") != std::string::npos;
            }));
    }

    void aModelIsChosenForThePlayerByTypingItsName() {
        Workshop shop;
        shop.editor.level().select({"hero"});
        shop.find<QAbstractButton>("Use a model…").click();
        QTRY_VERIFY(QApplication::activePopupWidget());
        auto* search = QApplication::activePopupWidget()->findChild<QLineEdit*>();
        QTest::keyClicks(search, "spire");
        QTest::keyClick(search, Qt::Key_Return);
        QTRY_COMPARE(modelOf(shop.editor.level(), "hero"), "models/spire.obj");
    }
};

const Registered<AssetsTest> registered;

} // namespace
} // namespace gantry::test

#include "assets_test.moc"
