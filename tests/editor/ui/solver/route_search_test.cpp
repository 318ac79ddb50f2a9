#include "editor/ui/replays/proofs.h"
#include "editor/ui/solver/route_search.h"
#include "editor/ui/solver/solver_views.h"
#include "shared/format/document_file.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace gantry::test {
namespace {

/// An editor on a game with a level that is won at once, one that is closed, and one whose search
/// goes on for as long as it is allowed.
struct Workshop {
    explicit Workshop(const std::string& level) {
        TestLevel gap({".P.......G", "####...###"});
        TestLevel closed({"#########", "#...#...#", "#P..#..G#", "#########"});
        TestLevel endless({"#.P.C.C.C.C.C.......#", "#####################"});
        scratch.write("gap.level.json", writeDocument(gap.document()));
        scratch.write("closed.level.json",
                      writeDocument(closed.place("coin", "coin", 5.5, 1.5).document()));
        scratch.write("endless.level.json",
                      writeDocument(endless.place("G", "goal", 10, 90).document()));
        scratch.write("gantry.json", R"({"format": "gantry-project", "version": 1,
            "levels": ["gap.level.json", "closed.level.json", "endless.level.json"]})");
        open(level);
    }

    void open(const std::string& level) {
        must(editor.current().open(scratch / (level + ".level.json")));
    }
    void waitForAnswer() {
        waitUntil([&] { return !routeSearchOf(editor).report()->isSearching; });
    }
    void ask() {
        designer.clickTool("solve");
        waitForAnswer();
    }
    void click(const QString& button) {
        designer.click(designer.find<QAbstractButton>("solver " + button));
    }
    void setCell(GridPoint place, Cell cell) {
        editor.edit("Paint", [&](Transaction& edit) {
            edit.setCell(editor.level().activeLayer()->id, place, cell);
        });
    }
    QString heading() const { return designer.find<QLabel>("solver heading").text(); }
    QString details() const { return designer.find<QLabel>("solver details").text(); }
    bool showsBar() const { return designer.window.findChild<QWidget*>("solver bar")->isVisible(); }
    /// What the solver draws over the scene, by itself.
    QImage overlay() {
        QImage image(designer.scene().size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paintSearchedArea(painter, editor);
        return image;
    }

    Scratch scratch;
    Designer designer;
    Editor& editor = designer.editor;
};

class RouteSearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRouteIsKeptOnceAndCanBeWatched() {
        Workshop shop("gap");
        QVERIFY(!shop.showsBar());
        shop.ask();
        QVERIFY(shop.heading().startsWith("Found a route"));
        QCOMPARE(shop.details(), "Saved as replays/gap-solved.replay.json");
        QTRY_VERIFY_WITH_TIMEOUT(
            proofsOf(shop.editor).standingOf("gap.level.json") == Standing::Beatable, patienceMs);
        shop.ask();
        QCOMPARE(shop.details(), "Saved as replays/gap-solved.replay.json");

        shop.click("Watch");
        QVERIFY(shop.editor.play().isActive());
        QTRY_VERIFY_WITH_TIMEOUT(shop.editor.play().session()->progress().outcome == Outcome::Won,
                                 patienceMs);
    }

    void noRouteIsShadedUntilAnUnsavedEditOpensTheWay() {
        Workshop shop("closed");
        shop.ask();
        QVERIFY(shop.heading().startsWith("No route found"));
        QVERIFY(shop.details().contains("1 collectible") && shop.details().contains("equal proof"));
        shop.editor.frame();
        const QImage overlay = shop.overlay();
        const auto isPainted = [&](float x, float y) {
            return overlay.pixelColor(shop.designer.pixel(x, y)).alpha() > 0;
        };
        QVERIFY(isPainted(2.5, 2.5) && !isPainted(7.5, 1.5) && !isPainted(5.5, 1.5));
        int ringed = 0;
        for (int step = 0; step < 50; ++step) {
            ringed += isPainted(5.5F + static_cast<float>(step) / 50, 1.5) ? 1 : 0;
        }
        QVERIFY(ringed > 0 && ringed < 25);

        shop.setCell({4, 1}, Cell::Empty);
        shop.setCell({4, 2}, Cell::Empty);
        QVERIFY(shop.details().startsWith("Out of date"));
        shop.click("Search again");
        shop.waitForAnswer();
        QVERIFY(shop.heading().startsWith("Found a route"));
        shop.click("Close");
        QVERIFY(!shop.showsBar());
    }

    void cancelAnEditOrAnotherTabEndsASearch() {
        Workshop shop("endless");
        shop.designer.clickTool("solve");
        QTRY_VERIFY_WITH_TIMEOUT(routeSearchOf(shop.editor).report()->progress.nodes > 0,
                                 patienceMs);
        QVERIFY(shop.heading().startsWith("Searching"));
        shop.click("Cancel");
        shop.waitForAnswer();
        QVERIFY(shop.heading().contains("stopped") && shop.details().contains("shading"));

        shop.click("Search again");
        shop.setCell({30, 0}, Cell::Solid);
        shop.waitForAnswer();
        QVERIFY(shop.heading().contains("stopped") && shop.details().startsWith("Out of date"));

        shop.click("Search again");
        shop.open("gap");
        QVERIFY(!shop.showsBar());
        shop.ask();
        QVERIFY(shop.heading().startsWith("Found a route"));
    }

    void aLevelWithNoFileKeepsItsRouteWhenItIsSaved() {
        Workshop shop("gap");
        shop.editor.current().startNew();
        shop.ask();
        QVERIFY(shop.heading().contains("has no player"));
        shop.designer.paintFloor(2.5, 12.5);
        shop.designer.place("Player", 4.5, 2);
        shop.designer.place("Goal", 10.5, 2);
        shop.ask();
        QVERIFY(shop.details().startsWith("Save the level"));
        must(shop.editor.current().saveAs(shop.scratch / "new.level.json"));
        QCOMPARE(shop.details(), "Saved as replays/new-solved.replay.json");
    }
};

const Registered<RouteSearchTest> registered;

} // namespace
} // namespace gantry::test

#include "route_search_test.moc"
