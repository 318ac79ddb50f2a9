#include "editor/model/entity_edits.h"
#include "editor/tools/compass.h"
#include "editor/tools/navigation.h"
#include "editor/ui/scene/scene_view.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QMenu>
#include <QMimeData>

namespace gantry::test {
namespace {

using Ids = std::vector<EntityId>;

constexpr std::array modes{"view-flat", "view-game", "view-orbit"};

QPoint toPoint(glm::vec2 pixel) {
    return QPointF(pixel.x, pixel.y).toPoint();
}

SceneView& sceneOf(Designer& designer) {
    return dynamic_cast<SceneView&>(designer.scene());
}

EntityId add(Designer& designer, const std::string& name, glm::dvec3 position) {
    EntityId id;
    designer.editor.edit("Add", [&](Transaction& edit) {
        id = createEntity(edit, name, "builtin:crate", position);
    });
    return id;
}

void setHidden(Designer& designer, const EntityId& id, bool hidden) {
    designer.editor.edit("Hide", [&](Transaction& edit) { edit.entity(id).hidden = hidden; });
}

QPoint inWindow(Designer& designer, QPoint point) {
    return designer.scene().mapTo(&designer.window, point);
}

void rightClick(Designer& designer, QPoint point) {
    QTest::mouseClick(designer.window.windowHandle(), Qt::RightButton, {},
                      inWindow(designer, point), 600);
}

/// Null if there is none with that text.
QAction* entryOf(const QMenu& menu, const QString& text) {
    const QList<QAction*> entries = menu.actions();
    const auto found = std::ranges::find(entries, text, &QAction::text);
    return found == entries.end() ? nullptr : *found;
}

/// The leftmost, rightmost, highest and lowest of the screen's own pixels that clearly differ.
std::array<QPoint, 4> edgesOfDifference(const QImage& with, const QImage& without) {
    std::vector<QPoint> points;
    for (int y = 0; y < with.height(); ++y) {
        for (int x = 0; x < with.width(); ++x) {
            if (std::abs(qRed(with.pixel(x, y)) - qRed(without.pixel(x, y))) > 12) {
                points.emplace_back(x, y);
            }
        }
    }
    if (points.empty()) {
        throw std::runtime_error("Nothing was drawn.");
    }
    const auto [left, right] = std::ranges::minmax(points, {}, &QPoint::x);
    return {left, right, points.front(), points.back()};
}

} // namespace

/// CTest also runs this class by itself at other values of QT_SCALE_FACTOR.
class EdgeClickTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClickOnTheEdgeThatIsDrawnSelectsTheCrateAndOneBesideItDoesNot() {
        Designer designer;
        const qreal scale = qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble();
        QCOMPARE(designer.scene().devicePixelRatioF(), scale);
        designer.window.resize(QSize(1100, 640).boundedTo(QSize(1600, 1000) / scale));
        designer.editor.edit("Clear the sky",
                             [](Transaction& edit) { edit.settings().set("backdrop", "none"); });
        designer.run("grid");
        QTest::qWait(100);
        const EntityId crate = add(designer, "Crate", {103.5, 41.5, 0});
        OpenLevel& level = designer.editor.level();
        // Finding it handles events, which could change the quality between two pictures.
        SceneView& scene = sceneOf(designer);
        for (const char* mode : modes) {
            designer.run(mode);
            for (const float height : {7.0F, 23.7F, 61.0F}) {
                designer.editor.changeView([&](View& view) {
                    view.height = height;
                    view.centre = glm::vec2(103.5, 41.5) - glm::vec2(0.19F, -0.13F) * height;
                });
                const QImage with = scene.grabFramebuffer();
                setHidden(designer, crate, true);
                const QImage without = scene.grabFramebuffer();
                setHidden(designer, crate, false);
                const std::array outwards{QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1)};
                const std::array edges = edgesOfDifference(with, without);
                for (std::size_t side = 0; side < edges.size(); ++side) {
                    const QPoint edge = (QPointF(edges[side]) / scale).toPoint();
                    designer.click(designer.scene(), edge + outwards[side] * 9);
                    QCOMPARE(level.selection(), Ids{});
                    designer.click(designer.scene(), edge);
                    QCOMPARE(level.selection(), Ids{crate});
                    level.select({});
                    QTest::mouseMove(designer.window.windowHandle(), inWindow(designer, {2, 2}));
                }
            }
        }
    }
};

class SceneViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyDragIsTakenBackWhenItIsInterrupted_data() {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QString>("mode");
        QTest::addColumn<int>("part");
        QTest::newRow("x arrow") << "select" << "view-flat" << 0;
        QTest::newRow("depth arrow") << "select" << "view-orbit" << 2;
        QTest::newRow("plane") << "select" << "view-orbit" << 3;
        QTest::newRow("corner") << "select" << "view-orbit" << -1;
        QTest::newRow("ring") << "rotate" << "view-game" << 0;
        QTest::newRow("scale") << "scale" << "view-orbit" << 1;
    }
    void everyDragIsTakenBackWhenItIsInterrupted() {
        QFETCH(QString, tool);
        QFETCH(QString, mode);
        QFETCH(int, part);
        Designer designer;
        Editor& editor = designer.editor;
        const EntityId crate = add(designer, "Crate", {9.5, 4.5, 0});
        editor.changeView([](View& view) { view.height = 10; });
        designer.run(mode);
        const std::string placed = designer.bytes();
        for (const Qt::Key key :
             {Qt::Key_Escape, Qt::Key_Z, Qt::Key_Delete, Qt::Key_F5, Qt::Key_unknown}) {
            editor.level().select({crate});
            designer.run(tool);
            const Gizmo gizmo =
                gizmoOf(editor.toolContext(), *gizmoKindOf(editor.settings().tool)).value();
            const QPoint from = toPoint(part < 0 ? handlesOf(editor.toolContext()).at(0).pixel
                                                 : gizmo.parts.at(part).pixels.back());
            const QPoint to = from + QPoint(-70, -60);
            designer.beginDrag(from, to);
            QVERIFY(designer.bytes() != placed);
            QVERIFY(!sceneOf(designer).input().hover().readout.empty());
            if (key == Qt::Key_unknown) {
                rightClick(designer, to);
            } else {
                designer.press(key, key == Qt::Key_Z ? Qt::ControlModifier : Qt::NoModifier);
            }
            QTest::mouseMove(designer.window.windowHandle(),
                             inWindow(designer, to + QPoint(30, 0)));
            QTest::mouseRelease(designer.window.windowHandle(), Qt::LeftButton, {},
                                inWindow(designer, to));
            QVERIFY(!QApplication::activePopupWidget());
            QCOMPARE(editor.play().isActive(), key == Qt::Key_F5);
            editor.play().stop();
            Workspace& history = editor.level().workspace();
            if (key == Qt::Key_Delete) {
                QVERIFY(editor.level().document().entities.empty());
                history.undo();
            }
            COMPARE_TEXT(designer.bytes(), placed);
            QCOMPARE(history.stepsDone(), 1U);
        }
    }

    void theRotateAndScaleToolsAreAKeyAndADragAway() {
        Designer designer;
        const EntityId crate = add(designer, "Crate", {9.5, 4.5, 0});
        designer.clickAt(9.5, 4.5);
        const QPoint middle = toPoint(designer.editor.view().toPixel({9.5, 4.5, 0}));
        designer.press(Qt::Key_S);
        QTest::mouseMove(designer.window.windowHandle(),
                         inWindow(designer, middle + QPoint(66, 0)));
        QCOMPARE(sceneOf(designer).input().hover().hold.grip, Grip::X);
        designer.drag(middle + QPoint(66, 0), middle + QPoint(134, 0));
        designer.press(Qt::Key_T);
        designer.drag(middle + QPoint(68, 0), middle + QPoint(0, -90));
        const Stage& stage = designer.editor.level().stage();
        const Transform& transform = *stage.world().get<Transform>(stage.find(crate));
        QCOMPARE(transform.scale, (Vec3{2_fx, 1_fx, 1_fx}));
        QCOMPARE(transform.rotation, (Vec3{0_fx, 0_fx, 90_fx}));
        COMPARE_TEXT(designer.editor.level().workspace().undoLabel(), "Rotate");
    }

    void theOrbitIsDraggedWithTheRightButtonOrTheCompassWhichAlsoResetsIt() {
        Designer designer;
        const View& view = designer.editor.view();
        designer.clickTool("view-orbit");
        QVERIFY(designer.window.findChild<QAction*>("view-orbit")->isChecked());
        designer.drag({300, 200}, {340, 220}, Qt::RightButton);
        QCOMPARE(view.orbit, firstOrbit + glm::vec2(-10, 5));
        QVERIFY(!QApplication::activePopupWidget());
        // With a brush in hand the compass still answers, and paints nothing.
        designer.run("brush");
        const QPoint compass = toPoint(compassMiddle(view));
        designer.drag(compass, compass + QPoint(-40, 0));
        QCOMPARE(view.orbit, firstOrbit + glm::vec2(0, 5));
        designer.click(designer.scene(), compass);
        QCOMPARE(view.orbit, firstOrbit);
        QVERIFY(!designer.editor.level().workspace().canUndo());
        designer.press(Qt::Key_P);
        QVERIFY(view.isFlat() && !view.isTurned());
    }

    void aPrefabIsDroppedOnTheFloorInEveryView() {
        Designer designer;
        designer.paintFloor(5.5, 15.5);
        QMimeData payload;
        payload.setData(prefabMimeType, "builtin:crate");
        float x = 7.5;
        for (const char* mode : modes) {
            designer.run(mode);
            const QPoint at = designer.pixel(x, 0.7F);
            QDragEnterEvent enter(at, Qt::CopyAction, &payload, Qt::LeftButton, {});
            QApplication::sendEvent(&designer.scene(), &enter);
            QVERIFY(enter.isAccepted() && sceneOf(designer).input().hover().ghost);
            QDropEvent drop(at, Qt::CopyAction, &payload, Qt::LeftButton, {});
            QApplication::sendEvent(&designer.scene(), &drop);
            QCOMPARE(designer.position(designer.editor.level().selection().at(0)), QPointF(x, 1.5));
            QCOMPARE(designer.editor.settings().tool, Tool::Select);
            x += 2;
        }
    }

    void aRightClickOffersWhatIsThereByNameAndWhatCanBeDoneToIt() {
        Designer designer;
        add(designer, "Front", {9.5, 4.5, 0});
        const EntityId behind = add(designer, "<b>x</b> & %1", {9.5, 4.5, -1});
        const auto openMenu = [&](float x) -> QMenu& {
            rightClick(designer, designer.pixel(x, 4.5));
            return dynamic_cast<QMenu&>(*QApplication::activePopupWidget());
        };
        QMenu& first = openMenu(9.5);
        entryOf(*entryOf(first, "Select")->menu(), "<b>x</b> && %1")->trigger();
        first.close();
        QCOMPARE(designer.editor.level().selection(), Ids{behind});
        QMenu& second = openMenu(9.5);
        QTest::mouseClick(&second, Qt::LeftButton, {},
                          second.actionGeometry(entryOf(second, "Delete")).center());
        QVERIFY(!designer.editor.level().resolved().find(behind));
        QMenu& third = openMenu(14);
        QVERIFY(entryOf(third, "Create entity") && !entryOf(third, "Delete"));
        third.close();
    }

    void aPrefabsTabSaysThatEveryInstanceFollows() {
        const Scratch project;
        project.write("gantry.json", R"({"format": "gantry-project", "version": 1})");
        project.write("lid.prefab.json", R"({"format": "gantry-prefab", "version": 1,
            "entities": [{"id": "root", "components": {"Collidable": {}}}]})");
        Designer designer;
        const auto* banner = designer.window.findChild<QLabel*>("prefab banner");
        QVERIFY(!banner->isVisible());
        QVERIFY(designer.editor.current().open(project.path() / "lid.prefab.json"));
        QVERIFY(banner->isVisible() && banner->text().contains("every instance follows"));
        designer.clickAt(0, 0);
        QCOMPARE(designer.editor.level().selection(), Ids{"root"});
    }
};

const Registered<EdgeClickTest> edgeClickTest;
const Registered<SceneViewTest> sceneViewTest;

} // namespace gantry::test

#include "scene_view_test.moc"
