#include "editor/model/open_project.h"
#include "editor/model/transaction.h"
#include "shared/document/art_limits.h"
#include "shared/document/document_limits.h"
#include "tests/support/edited_level.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

/// The editor never makes a file that it would refuse.
class LimitsTest : public QObject {
    Q_OBJECT

    static Problems refusalsOf(EditedLevel& edited,
                               const std::function<void(Transaction&)>& change) {
        Problems refusals;
        edited.workspace.onRefusal = [&](const Problem& problem) { refusals.push_back(problem); };
        edited.edit(std::cref(change));
        edited.workspace.onRefusal = nullptr;
        return refusals;
    }

private Q_SLOTS:
    void paintingPastALimitIsTakenBack() {
        // One chunk stands in every place, so that a full level takes little memory.
        Terrain cell;
        cell.set({0, 0}, Cell::Solid);
        const TileStack stack{{.tileset = 1}};
        ArtGrid tile;
        tile.set({0, 0}, stack);
        Document full{.layers = {{.id = "ground"}, {.id = "wall", .kind = std::string(artKind)}}};
        for (int place = 1; std::cmp_less(place, maxTerrainChunks); ++place) {
            full.terrain["ground"].setChunk({place % 512, place / 512}, cell.chunk({0, 0}));
        }
        for (int place = 1; std::cmp_less(place, maxArtPlanes); ++place) {
            full.art["wall"].setChunk({place % 512, place / 512}, tile.chunk({0, 0}));
        }
        EditedLevel edited(std::move(full));
        const auto paintCell = [&](int x) {
            return refusalsOf(
                edited, [&](Transaction& edit) { edit.setCell("ground", {x, 0}, Cell::Ladder); });
        };
        const auto paintTile = [&](int x) {
            return refusalsOf(edited,
                              [&](Transaction& edit) { edit.setTiles("wall", {x, 0}, stack); });
        };
        QVERIFY(paintCell(0).empty() && paintTile(0).empty());
        QVERIFY(paintCell(-1) == Problems{tooMuchTerrain()});
        QVERIFY(paintTile(-1) == Problems{tooMuchArt()});
        QCOMPARE(edited.level.document().cellsOf("ground").chunks().size(), maxTerrainChunks);
        QCOMPARE(edited.level.document().tilesOf("wall").chunks().size(), maxArtPlanes);
    }

    void aLevelThatCouldNotBeOpenedAgainIsNotSaved() {
        const Scratch scratch;
        OpenProject project(Project{.root = scratch.path(), .standsAlone = true}, 1,
                            sourcePaths().builtinRoot());
        const std::string before = writeDocument(newLevel());
        const Path path = scratch.write("a.level.json", before);
        OpenFile& file = *must(project.load(path));
        Transaction edit(*file.level, "Edit");
        edit.layers().front().depth = 1e9;
        edit.commit();

        const Result<void> saved = project.save(file, path);
        QVERIFY(!saved && saved.error().message.find("from -30000 to 30000") != std::string::npos);
        COMPARE_TEXT(must(readFile(path)), before);
        QVERIFY(file.isModified());
    }
};

const Registered<LimitsTest> registered;

} // namespace
} // namespace gantry::test

#include "limits_test.moc"
