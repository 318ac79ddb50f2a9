#include "editor/model/game_edits.h"
#include "editor/ui/common/progress.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/project/project_commands.h"
#include "shared/project/new_project.h"
#include "tests/editor/import/ldtk_fixture.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QComboBox>
#include <QListWidget>
#include <QMimeData>
#include <QProgressDialog>
#include <QPushButton>
#include <QScopeGuard>
#include <QTextBrowser>
#include <QThread>
#include <QWindow>

namespace gantry::test {
namespace {

using Array = QJsonArray;

/// An editor, and beside its project an LDtk map of a floor, a ladder, a player and a statue.
struct Studio : Designer {
    explicit Studio(bool hasProject = true) {
        writeMap("111111");
        if (hasProject) {
            must(newProject(game, "empty"));
            must(editor.current().open(game));
        }
    }

    void writeMap(const QString& floor) const {
        const Array things{LdtkFixture::entity("Player", "hero", 24, 32),
                           LdtkFixture::entity("<b>Statue</b>", "statue", 56, 32)};
        const QJsonObject art = LdtkFixture::layer(
            "Art", "AutoLayer", {{"autoLayerTiles", Array{LdtkFixture::tile(0, 0, 1)}}});
        source.writeProject(
            {LdtkFixture::level("Cave", {LdtkFixture::entities(things),
                                         LdtkFixture::intGrid({"....2.", "....2.", floor}), art})});
    }
    void answer(const QString& button) { answerWithButton(button); }
    void readReport() {
        onDialog([this](QDialog& dialog) {
            const auto* text = dialog.findChild<QTextBrowser*>("import report");
            report = text ? text->toPlainText() : "It is no report: " + lastMessage();
            dialog.reject();
        });
    }
    void choose(QDialog& dialog, const QString& row, const QString& option) {
        QTest::keyClicks(&find<QComboBox>(row, &dialog), option);
    }
    /// As the window system does it, so that the event finds its own way to the widget.
    void drop(const std::vector<Path>& files, const QWidget& target) {
        QMimeData payload;
        QList<QUrl> urls;
        for (const Path& file : files) {
            urls << QUrl::fromLocalFile(pathToQt(file));
        }
        payload.setUrls(urls);
        const QPoint at = target.mapTo(&window, target.rect().center());
        QDragEnterEvent enter(at, Qt::CopyAction, &payload, Qt::LeftButton, {});
        QDropEvent release(at, Qt::CopyAction, &payload, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window.windowHandle(), &enter);
        QCoreApplication::sendEvent(window.windowHandle(), &release);
        QVERIFY(enter.isAccepted());
        QTest::qWait(10);
    }
    void importMap() {
        answer("Import");
        readReport();
        drop({map}, scene());
    }
    QAction& action(const QString& id) const { return *window.findChild<QAction*>(id); }
    const Document& level() const { return editor.level().document(); }
    const Terrain& terrain() const { return level().terrain.begin()->second; }
    std::vector<std::string> savedLevels() const { return must(openProject(game)).file.levels; }

    LdtkFixture source;
    Path map = source.folder / "cave.ldtk";
    Path game = source.folder / "game";
    QString report;
};

class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mapComesInAsItWasMappedAndPlays() {
        Studio studio;
        studio.answerWithPath(studio.map);
        studio.onDialog([&](QDialog& dialog) {
            studio.choose(dialog, "<b>Statue</b>", "Goal");
            studio.choose(dialog, "Collisions: value 2 (ladder)", "Hazard");
            studio.choose(dialog, "Add to the game", "At");
            clickButton(dialog, "Import");
        });
        studio.readReport();
        studio.action("import").trigger();

        const std::string made = shownAsset(studio.editor).reference;
        QCOMPARE(studio.editor.current().title(), "Cave");
        QVERIFY(
            (studio.savedLevels() == std::vector<std::string>{made, "levels/level-1.level.json"}));
        QVERIFY(!studio.editor.current().isModified());
        QVERIFY(studio.terrain().at({4, 1}) == Cell::Hazard);
        QVERIFY2(studio.report.contains(toQt(made)), qPrintable(studio.report));
        QVERIFY(studio.report.contains("without the rules"));
        QCOMPARE(studio.level().findEntity("statue")->prefab, "builtin:goal");
        studio.editor.play().start();
        studio.editor.play().setPaused(true);
        QTest::keyPress(&studio.scene(), Qt::Key_Right);
        for (int tick = 0; tick < 60; ++tick) {
            studio.editor.play().step();
        }
        QVERIFY(studio.editor.play().session()->progress().outcome == Outcome::Won);
    }

    void previewShowsTheArtAndFollowsTheMapping() {
        Studio studio;
        studio.onDialog([&](QDialog& dialog) {
            const auto closing = qScopeGuard([&] { dialog.reject(); });
            auto& preview = studio.find<QWidget>("map preview", &dialog);
            // The level is six cells by three, and as wide as the preview.
            const auto colourOf = [&](double column, double row) {
                const double cell = preview.width() / 6.0;
                const QPointF at(column * cell, preview.height() / 2.0 + (row - 1.5) * cell);
                return preview.grab().toImage().pixelColor(at.toPoint());
            };
            QTRY_COMPARE(colourOf(0.5, 0.5), QColor(200, 100, 0));
            QVERIFY(colourOf(0.5, 2.5).blue() > colourOf(0.5, 2.5).red() + 50);
            studio.choose(dialog, "Collisions: value 1 (walls)", "No terrain");
            QTRY_COMPARE(colourOf(0.5, 2.5), colourOf(2.5, 0.25));
        });
        const auto before = filesOf(*studio.editor.current().project());
        studio.drop({studio.map}, studio.find<QLineEdit>("search"));
        QVERIFY(filesOf(*studio.editor.current().project()) == before);
    }

    void withNoProjectItOffersToStartOne() {
        Studio studio(false);
        studio.answer("Start a project…");
        studio.answerWithPath(studio.game);
        studio.importMap();
        QCOMPARE(studio.editor.current().title(), "Cave");
        QCOMPARE(studio.savedLevels().size(), 1U);
    }

    void droppedModelIsShownInTheLibrary() {
        Studio studio;
        studio.drop(
            {studio.source.folder.write("sail.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")},
            studio.scene());
        const QListWidgetItem* shown = studio.find<QListWidget>("library").currentItem();
        QVERIFY(shown && !shown->isHidden());
        QCOMPARE(shown->text().toLower(), "sail");
    }

    void droppedProjectOpens() {
        Studio studio(false);
        must(newProject(studio.game, "empty"));
        studio.drop({studio.game}, studio.scene());
        QVERIFY(studio.editor.current().file() == studio.game / "levels/level-1.level.json");
    }

    void badFilesAreReportedAndTheRestComeIn() {
        Studio studio;
        studio.answer("Import");
        studio.readReport();
        studio.drop({studio.source.folder.write("<i>notes.txt", "hello"),
                     studio.source.folder.write("cut.ldtk", "{\"levels\": ["), studio.map},
                    studio.scene());
        QVERIFY2(studio.report.contains("<i>notes.txt"), qPrintable(studio.report));
        QVERIFY(studio.report.contains("ends before it is complete"));
        QCOMPARE(studio.editor.current().title(), "Cave");
    }

    void unsavedGameSettingsAreNeitherLostNorSaved() {
        Studio studio;
        must(editProject(studio.editor, "Rename", [](Transaction& edit, OpenProject& project) {
            return editGame(edit, project, [](ProjectFile& game) { game.name = "Unsaved"; });
        }));
        const std::string onDisk = must(readFile(studio.game / "gantry.json"));
        studio.importMap();
        QCOMPARE(must(readFile(studio.game / "gantry.json")), onDisk);
        QCOMPARE(studio.editor.current().project()->file.name, "Unsaved");
        QCOMPARE(studio.editor.current().project()->file.levels.at(0), "levels/Cave.level.json");
    }

    void importingAgainKeepsUnsavedAdditionsAndCanBeUndone() {
        Studio studio;
        QVERIFY(!studio.action("import-again").isEnabled());
        studio.importMap();
        studio.editor.edit("Add",
                           [](Transaction& edit) { edit.entity("mine").prefab = "builtin:crate"; });
        studio.writeMap("111..1");

        studio.answer("Import");
        studio.answer("Cancel");
        studio.action("import-again").trigger();
        QVERIFY(studio.lastMessage().contains("unsaved changes"));
        QVERIFY(studio.editor.current().isModified());
        QCOMPARE(studio.terrain().cellCount(), 8U);

        studio.answer("Import");
        studio.answer("Save all and import");
        studio.readReport();
        studio.action("import-again").trigger();
        QCOMPARE(studio.terrain().cellCount(), 6U);
        QVERIFY(studio.level().findEntity("mine"));
        QVERIFY(!studio.editor.current().isModified());
        QCOMPARE(studio.savedLevels().size(), 1U);
        studio.action("undo").trigger();
        QCOMPARE(studio.terrain().cellCount(), 8U);
    }

    void importingAgainSaysThatTheMapHasGone() {
        Studio studio;
        studio.importMap();
        remove(studio.map);
        studio.answerWith(QMessageBox::Cancel);
        studio.action("import-again").trigger();
        QVERIFY(studio.lastMessage().contains("no longer here"));
    }

    void importingAgainFindsAMovedMapHoweverItHasChanged() {
        Studio studio;
        studio.importMap();
        const std::vector<std::string> levels = studio.savedLevels();
        remove(studio.map);
        const Path moved = studio.source.folder / "grotto.ldtk";
        rename(studio.source.writeProject({LdtkFixture::level(
                   "Cave", {LdtkFixture::intGrid({"......", "......", ".11..."})})}),
               moved);
        studio.answer("Find the map…");
        studio.answerWithPath(moved);
        studio.answer("Import");
        studio.readReport();
        studio.action("import-again").trigger();
        QCOMPARE(studio.terrain().cellCount(), 2U);
        QCOMPARE(studio.savedLevels(), levels);
    }

    void cancelReachesWorkOnAnotherThread() {
        QWidget window;
        QTimer watcher;
        watcher.callOnTimeout([&] {
            auto* dialog = window.findChild<QProgressDialog*>();
            if (dialog->labelText() == "Halfway" && dialog->value() == 50) {
                clickButton(*dialog, "Cancel");
            }
        });
        watcher.start(10);
        QVERIFY(!runWithProgress(&window, "Work",
                                 [](const ProgressReport& progress, const std::stop_token& stop) {
                                     progress("Halfway", 0.5);
                                     while (!stop.stop_requested()) {
                                         QThread::msleep(1);
                                     }
                                 }));
    }
};

const Registered<ImportTest> registered;

} // namespace
} // namespace gantry::test

#include "import_test.moc"
