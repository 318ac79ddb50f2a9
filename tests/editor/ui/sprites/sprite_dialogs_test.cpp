#include "editor/model/level_edits.h"
#include "editor/model/usages.h"
#include "editor/ui/importing/import_commands.h"
#include "editor/ui/project/project_commands.h"
#include "editor/ui/project/usages_window.h"
#include "shared/asset/image_file.h"
#include "shared/document/theme_layouts.h"
#include "shared/format/sheet_file.h"
#include "shared/format/theme_file.h"
#include "shared/format/tileset_file.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QListWidget>
#include <QOpenGLWidget>
#include <QPainter>
#include <QPushButton>
#include <QRadioButton>
#include <QTreeView>

namespace gantry::test {
namespace {

/// A designer with a project open that has a floor, and a tileset of 5 by 4 green tiles.
struct Artist : Designer {
    Artist() {
        folder.write(
            "game/gantry.json",
            "{\"format\": \"gantry-project\", \"version\": 1, \"levels\": [\"a.level.json\"]}");
        folder.write(
            "game/a.level.json",
            "{\"format\": \"gantry-level\", \"version\": 1, \"backdrop\": \"none\", \"layers\": "
            "[{\"id\": \"g\", \"blocks\": [{\"rows\": [\"########\"]}]}]}");
        QImage tiles(40, 32, QImage::Format_RGB32);
        tiles.fill(Qt::green);
        must(writePng(folder / "game/moss.png", tiles));
        folder.write("game/moss.tileset.json",
                     writeTileset(must(cutTileset("moss.png", {40, 32}, {8, 8}))));
        must(editor.current().open(folder / "game"));
    }

    AssetStore& assets() { return *editor.current().assets(); }
    void choose(QDialog& dialog, const char* name, const QString& text) const {
        auto& box = find<QComboBox>(name, &dialog);
        box.setCurrentIndex(box.findText(text, Qt::MatchStartsWith));
        Q_EMIT box.activated(box.currentIndex());
    }
    void set(const char* key, const Value& value) {
        editor.edit("Set", [&](Transaction& edit) { edit.settings().set(key, value); });
    }
    QColor shownAt(float x, float y) const {
        return find<QOpenGLWidget>("scene").grabFramebuffer().pixel(pixel(x, y));
    }
    Result<void> rename(const Asset& file, const std::string& to) {
        return editProject(editor, "Rename", [&](Transaction& edit, OpenProject& project) {
            return renameFile(edit, project, {file, to}, followDisk(editor, file.kind));
        });
    }

    Scratch folder;
};

/// Of a canvas that is `columns` things wide. Things are square.
QPoint pointOn(const QWidget& canvas, int columns, double column, double row) {
    return (QPointF(column, row) * canvas.width() / columns).toPoint();
}

class SpriteDialogsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPictureIsCutIntoClipsAndBecomesThePlayer() {
        Artist artist;
        QImage strip(64, 16, QImage::Format_ARGB32);
        strip.fill(0);
        for (int frame = 0; frame < 4; ++frame) {
            QPainter(&strip).fillRect(frame * 16 + 2, 2, 12, 14, Qt::red);
        }
        must(writePng(artist.folder / "fox.png", strip));
        artist.onDialog([&](QDialog& dialog) {
            auto& canvas = artist.find<QWidget>("frames", &dialog);
            artist.click(canvas, pointOn(canvas, 4, 0.5, 0.5));
            artist.click(artist.find<QPushButton>("Add", &dialog));
            QTest::mousePress(&canvas, Qt::LeftButton, {}, pointOn(canvas, 4, 3.5, 0.5));
            QTest::mouseMove(&canvas, pointOn(canvas, 4, 1.5, 0.5));
            QTest::mouseRelease(&canvas, Qt::LeftButton);
            artist.find<QListWidget>("Clips", &dialog).currentItem()->setText("Walking");
            artist.choose(dialog, "Jump", "Walking");
            artist.choose(dialog, "Acts as", "Player");
            dialog.accept();
        });
        importFiles(artist.editor, &artist.window, {artist.folder / "fox.png"});
        const SpriteSheet sheet = must(artist.assets().sheet("sprites/fox.sheet.json"));
        QCOMPARE(sheet.frameSize, (PixelPair{16, 16}));
        QVERIFY(sheet.clips == (std::vector<SheetClip>{{"idle", 0, 0}, {"Walking", 1, 3}}));
        QCOMPARE(sheet.clipFor("run")->name, "Walking");
        QCOMPARE(sheet.clipFor("jump")->name, "Walking");
        const EntityId fox = artist.place("Fox", 3.5F, 2);
        QVERIFY(artist.editor.level().resolved().find(fox)->components.contains("Walker"));

        artist.editor.level().select({fox});
        artist.onDialog([&](QDialog& dialog) {
            artist.choose(dialog, "Run", "idle");
            dialog.accept();
        });
        artist.run("edit-sheet");
        QCOMPARE(must(artist.assets().sheet("sprites/fox.sheet.json")).clipFor("run")->name,
                 "idle");
        artist.run("undo");
        QVERIFY(must(artist.assets().sheet("sprites/fox.sheet.json")) == sheet);
    }

    void aMarkedTilesetDressesTheLevelInOneUndoStep() {
        Artist artist;
        artist.onDialog([&](QDialog& dialog) {
            auto& canvas = artist.find<QWidget>("marks", &dialog);
            artist.choose(dialog, "Layout", "9 tiles");
            artist.click(canvas, pointOn(canvas, 5, 1.5, 1.5));
            artist.find<QRadioButton>("Ladder", &dialog).click();
            artist.click(canvas, pointOn(canvas, 5, 0.5, 0.15));
            QTest::keyClick(&canvas, Qt::Key_2);
            QTest::mouseClick(&canvas, Qt::RightButton, {}, pointOn(canvas, 5, 3.5, 3.5));
            dialog.accept();
        });
        artist.run("new-theme");
        const std::string reference = "themes/moss.theme.json";
        QCOMPARE(environmentOf(artist.editor.level().document()).theme, reference);
        const TileTheme theme = must(artist.assets().theme(reference));
        QCOMPARE(theme.tiles.size(), 9U);
        QCOMPARE(formatJoins(marksOf(theme, 6)->joins), "... .## .##");
        QCOMPARE(formatJoins(marksOf(theme, 0)->joins), ".#. .#. .#.");
        QVERIFY(marksOf(theme, 0)->cell == Cell::Ladder && !marksOf(theme, 18));
        QCOMPARE(artist.shownAt(3.5F, 0.5F), QColor(Qt::green));

        artist.run("undo");
        QCOMPARE(environmentOf(artist.editor.level().document()).theme, "station");
        QVERIFY(!exists(artist.folder / "game" / reference));
    }

    void terrainThatTheGameDoesNotDrawStillShowsWhileEditing() {
        Artist artist;
        artist.set("theme", "none");
        QVERIFY(artist.shownAt(3.5F, 0.5F).blue() > artist.shownAt(3.5F, 1.5F).blue() + 20);
    }

    void theViewTurnsFlatWithTheLevel() {
        Artist artist;
        artist.set("flat", true);
        QVERIFY(artist.editor.view().isFlat());
        artist.run("undo");
        QVERIFY(!artist.editor.view().isFlat());
    }

    void aUsageInASheetOrAThemeLeadsToItsRowInTheProject() {
        Artist artist;
        artist.folder.write("game/fox.sheet.json",
                            writeSheet(must(cutSheet("moss.png", {40, 32}, {8, 8}))));
        artist.folder.write("game/cave.theme.json", writeTheme({.tileset = "moss.tileset.json"}));
        artist.editor.current().rereadAssets();
        for (const auto& [used, user] :
             {std::pair{Asset{"moss.png", AssetKind::Image}, "fox"},
              {Asset{"moss.tileset.json", AssetKind::Tileset}, "cave"}}) {
            showUsages(artist.editor, &artist.window, used);
            auto& usages = artist.find<QTreeView>("usages");
            waitUntilShown(*usages.window());
            artist.clickRow(usages, user);
            QCOMPARE(artist.find<QTreeView>("project").currentIndex().data().toString(), user);
        }
    }

    void renamingRewritesSheetsThemesAndTheirUsers() {
        Artist artist;
        artist.folder.write("game/a.sheet.json",
                            writeSheet(must(cutSheet("moss.png", {40, 32}, {8, 8}))));
        artist.folder.write("game/a.theme.json", writeTheme({.tileset = "moss.tileset.json"}));
        artist.set("theme", "a.theme.json");
        artist.editor.edit("Add", [](Transaction& edit) {
            edit.entity("e").components.set("Sprite", Record{{"asset", "a.sheet.json"}});
        });
        OpenProject& project = artist.editor.current().documents();
        QCOMPARE(findUsages(project, {"moss.png", AssetKind::Image}).found.size(), 2U);
        must(artist.rename({"moss.png", AssetKind::Image}, "b.png"));
        must(artist.rename({"moss.tileset.json", AssetKind::Tileset}, "b.tileset.json"));
        must(artist.rename({"a.sheet.json", AssetKind::Sheet}, "b.sheet.json"));
        must(artist.rename({"a.theme.json", AssetKind::Theme}, "b.theme.json"));
        QCOMPARE(must(artist.assets().sheet("b.sheet.json")).image, "b.png");
        QCOMPARE(must(artist.assets().theme("b.theme.json")).tileset, "b.tileset.json");
        QVERIFY(artist.bytes().find("\"b.sheet.json\"") != std::string::npos);
        QCOMPARE(environmentOf(artist.editor.level().document()).theme, "b.theme.json");
    }
};

const Registered<SpriteDialogsTest> registered;

} // namespace
} // namespace gantry::test

#include "sprite_dialogs_test.moc"
