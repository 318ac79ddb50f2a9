#include "editor/ui/common/entity_icons.h"
#include "editor/ui/scene/beam_path.h"
#include "tests/editor/ui/panels/panel_designer.h"

namespace gantry::test {
namespace {

QLineEdit& librarySearch(const Designer& designer) {
    return designer.find<QLineEdit>("search", designer.find<QWidget>("library").parentWidget());
}

QStringList shownPrefabs(const Designer& designer) {
    const auto& library = designer.find<QListWidget>("library");
    QStringList names;
    for (int row = 0; row < library.count(); ++row) {
        if (!library.isRowHidden(row)) {
            names << library.item(row)->text();
        }
    }
    return names;
}

class NewcomerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theLibraryListsMatchingNamesFirstAndThenReturnsToItsOrder() {
        Designer designer;
        const QStringList all = shownPrefabs(designer);
        librarySearch(designer).setText("key");
        QCOMPARE(shownPrefabs(designer), (QStringList{"Key", "Locked door"}));
        librarySearch(designer).setText("ship");
        QCOMPARE(shownPrefabs(designer).mid(0, 2), (QStringList{"Ship", "Enemy ship"}));
        QVERIFY(shownPrefabs(designer).contains("Drone"));
        designer.clickRow(designer.find<QListWidget>("library"), "Ship");
        librarySearch(designer).clear();
        QCOMPARE(shownPrefabs(designer), all);
        QCOMPARE(designer.find<QListWidget>("library").selectedItems().at(0)->text(), "Ship");
    }

    void aSecondSearchReplacesTheFirstAndEnterChoosesItsBestMatch() {
        Designer designer;
        for (const char* name : {"Door", "Pressure plate"}) {
            designer.click(librarySearch(designer));
            designer.type(QString(name).section(' ', -1) + '\r');
            designer.clickAt(3.5, 4.5);
            const OpenLevel& level = designer.editor.level();
            COMPARE_TEXT(level.resolved().find(level.selection().at(0))->name, name);
        }
    }

    void aModelWithNoColliderIsPlacedAtARoundHeight() {
        Designer designer;
        designer.showGroup("Items");
        const double height = designer.position(designer.place("Key", 3.5, 4.5)).y();
        QCOMPARE(height, 4.375);
    }

    void aNewComponentsCardIsScrolledIntoView() {
        PanelDesigner designer(R"({"id": "hero", "prefab": "builtin:player"})");
        designer.select({"hero"});
        designer.editor.edit("Add", [](Transaction& edit) {
            addComponent(edit, Ids{"hero"}, *edit.level().registry().find("Light"));
        });
        QTRY_VERIFY(!designer.field("Light.range").visibleRegion().isEmpty());
    }

    void eachKindOfGateHasItsOwnIcon() {
        const PanelDesigner designer(R"({"id": "and", "prefab": "builtin:and-gate"},
            {"id": "or", "prefab": "builtin:or-gate"}, {"id": "not", "prefab": "builtin:not-gate"})");
        QList<QImage> pictures;
        for (const char* id : {"and", "or", "not"}) {
            const QImage picture = entityIcon(designer.entity(id)).pixmap(24).toImage();
            QVERIFY2(!pictures.contains(picture), id);
            pictures << picture;
        }
    }

    void aBeamIsShownAsFarAsTheFloorOrItsLength() {
        PanelDesigner designer(R"(
            {"id": "down", "components": {"Transform": {"position": [4.5, 8, 0]},
                                          "Beam": {"angle": -90}}},
            {"id": "turret", "components": {"Transform": {"position": [9, 5, 0]},
                                            "Facing": {"direction": "left"}}},
            {"id": "gun", "parent": "turret", "components": {"Beam": {"length": 3}}})");
        designer.run("add-layer");
        designer.editor.edit("Paint", [](Transaction& edit) {
            edit.setCell(edit.document().layers.back().id, {4, 1}, Cell::Solid);
        });
        const OpenLevel& level = designer.editor.level();
        const Ray down = beamPath(level, level.stage().find("down"));
        QCOMPARE(down.from, (Vec2{4.5_fx, 7.5_fx}));
        QVERIFY(abs(down.to.y - 2_fx) < 0.001_fx);
        QCOMPARE(beamPath(level, level.stage().find("gun")).to, (Vec2{5.5_fx, 5_fx}));
    }

    void theToolBarHasRoomToSpareOnASmallScreen() {
        const Designer designer;
        QVERIFY(designer.find<QToolBar>("tools").sizeHint().width() <= 1250);
    }
};

const Registered<NewcomerTest> registered;

} // namespace
} // namespace gantry::test

#include "newcomer_test.moc"
