#include "editor/import/map/record_search.h"
#include "tests/editor/import/map_desk.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace gantry::test {
namespace {

using Levels = std::vector<std::string>;

constexpr const char* recordPath = "imports/map.import.json";
constexpr const char* levelPath = "levels/map.level.json";

std::string row(const std::string& cells) {
    return tmx(10, 1, csvLayer(1, "Ground", cells));
}

/// A map that has been imported once.
struct Team : MapDesk {
    Team() { must(import(source)); }

    Levels importAs(const std::string& name, const std::string& text) const {
        return must(import(write(name, text))).levels;
    }
    void rename(const std::string& from, const std::string& to) const {
        std::filesystem::rename(root() / from, root() / to);
    }
    Project project() const { return must(openProject(root())); }
    std::string record() const { return must(readFile(root() / recordPath)); }

    std::string first = row("1,2,3,4,1,2,3,4,1,0");
    std::string edited = row("1,2,3,4,1,2,3,4,0,2");
    std::string unrelated = row("4,3,2,1,4,3,2,1,0,0");
    Path source = write("map.tmx", first);
};

class ImportRecordTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itHoldsNoPathOfThisComputer() {
        const Team team;
        QVERIFY(team.record().find(R"("source": "../maps/map.tmx")") != std::string::npos);
        QVERIFY(team.record().find(team.root().parent_path().string()) == std::string::npos);

        const MapDesk mate;
        copy(team.root(), mate.root(),
             std::filesystem::copy_options::recursive |
                 std::filesystem::copy_options::overwrite_existing);
        mate.level(team.first);
        QCOMPARE(mate.contents(), team.contents());
    }

    void oneFromTheFirstReleaseIsFoundByEitherPath() {
        for (const bool projectHasMoved : {false, true}) {
            const Team team;
            team.edit(recordPath, "'source': '../maps/map.tmx'",
                      fmt::format("'source': '{}', 'sourceFromProject': '{}'",
                                  projectHasMoved ? team.source.string() : "/gone/map.tmx",
                                  projectHasMoved ? "gone/map.tmx" : "../maps/map.tmx"));
            QCOMPARE(importedFrom(team.project(), levelPath).value().map, canonical(team.source));
            QCOMPARE(team.importAs("map.tmx", team.unrelated), Levels{levelPath});
            QVERIFY(team.record().find("gone") == std::string::npos);
        }
    }

    void aMapThatWasMovedAndEditedUpdatesItsLevel() {
        const Team team;
        remove(team.source);
        QCOMPARE(team.importAs("caves/map.tmx", team.edited), Levels{levelPath});
        QCOMPARE(terrainRows(team.read(levelPath), 10, 1), "########.#");
        QVERIFY(team.record().find("../maps/caves/map.tmx") != std::string::npos);
    }

    void aRenamedMapUpdatesItsLevelAndSaysSo() {
        const Team team;
        remove(team.source);
        const Import import = must(team.import(team.write("cave.tmx", team.first)));
        QCOMPARE(import.levels, Levels{levelPath});
        QVERIFY(warningsOf(import).starts_with("This is taken for the map that was at"));
    }

    void anotherMapIsNotTakenForOneThatHasGone() {
        const Team team;
        remove(team.source);
        QCOMPARE(team.importAs("b/map.tmx", team.unrelated), Levels{"levels/map-2.level.json"});
        QCOMPARE(team.importAs("next.tmx", team.edited), Levels{"levels/next.level.json"});
    }

    void aRenamedLevelIsUpdated() {
        const Team team;
        const std::string renamed = "levels/grotto.level.json";
        team.rename(levelPath, renamed);
        team.edit(renamed, "'name': 'map'", "'name': 'Grotto'");
        QVERIFY(mayBeImported(team.project(), renamed));
        QCOMPARE(importedFrom(team.project(), renamed).value().record, recordPath);
        QCOMPARE(team.importAs("map.tmx", team.edited), Levels{renamed});
        QCOMPARE(team.read(renamed).name(), "Grotto");
        QCOMPARE(terrainRows(team.read(renamed), 10, 1), "########.#");
        QVERIFY(!exists(team.root() / levelPath));
    }

    void anotherLevelIsNotTakenForADeletedOne() {
        const Team team;
        team.importAs("twin.tmx", team.first);
        const std::string other = team.importAs("other.tmx", team.unrelated).at(0);
        remove(team.root() / "imports/other.import.json");
        remove(team.root() / levelPath);
        QVERIFY(!importedFrom(team.project(), other));
        QCOMPARE(team.importAs("map.tmx", team.edited), Levels{levelPath});
    }
};

const Registered<ImportRecordTest> registered;

} // namespace
} // namespace gantry::test

#include "import_record_test.moc"
