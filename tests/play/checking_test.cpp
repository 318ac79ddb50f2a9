#include "shared/core/rules.h"
#include "shared/play/check.h"
#include "shared/play/walls.h"
#include "shared/project/project.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

namespace gantry::test {
namespace {

std::string stuckIn(TestLevel& level) {
    std::string ids;
    for (const Problem& problem : startsInsideWalls(*compileWithBuiltins(level.document()).level)) {
        ids += problem.entity;
    }
    return ids;
}

Point wayOut(TestLevel& level) {
    const Vec2 move =
        wayOutOfWall(*compileWithBuiltins(level.document()).level, "P").value_or(Vec2{});
    return {move.x.toDouble(), move.y.toDouble()};
}

class CheckingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void touchingAWallIsNotBeingInsideIt() {
        TestLevel level({"#....", "#P.C.", "#####"});
        COMPARE_TEXT(stuckIn(level.at("P", 1.375, 1.75)), "");
        COMPARE_TEXT(stuckIn(level.at("P", 1.375, 1.7499)), "");
        COMPARE_TEXT(stuckIn(level.at("P", 1.25, 1.75)), "P");
        COMPARE_TEXT(stuckIn(level.at("C", 3.5, 1)), "CP");
    }

    void blocksAndSlopesAreWallsButLaddersAndPlatformsAreNot() {
        TestLevel level({"P.H.-.B.R", "#########"});
        COMPARE_TEXT(stuckIn(level.at("P", 2.5, 1.75)), "");
        COMPARE_TEXT(stuckIn(level.at("P", 4.5, 1.75)), "");
        COMPARE_TEXT(stuckIn(level.at("P", 6.5, 1.75)), "P");
        COMPARE_TEXT(stuckIn(level.at("P", 8.5, 1.75)), "P");
        // Its right corner is 0.875 of the way up the slope.
        COMPARE_TEXT(stuckIn(level.at("P", 8.5, 2.625)), "");
    }

    void theWayOutIsTheShortOne() {
        TestLevel level({"#...", "#...", "#...", "#.P.", "####"});
        QCOMPARE(wayOut(level.at("P", 2.5, 1)), (Point{0, 0.75}));
        QCOMPARE(wayOut(level.at("P", 1, 1.75)), (Point{0.375, 0}));
        QCOMPARE(wayOut(level.at("P", 1, 1.5)), (Point{0.375, 0.25}));
    }

    void theWrongLetterCaseIsFoundInFoldersToo() {
        const Scratch folder;
        folder.write("art/Props/crate.png", "");
        const AssetPaths paths = sourcePaths(folder.path());
        const Problem miscased = paths.find("ART/props/Crate.PNG", AssetKind::Image).error();
        COMPARE_TEXT(miscased.rule, rules::wrongCase);
        COMPARE_TEXT(miscased.suggestion, "art/Props/crate.png");
        const Problem gone = paths.find("art/Props/barrel.png", AssetKind::Image).error();
        COMPARE_TEXT(gone.rule, rules::missingFile);
        COMPARE_TEXT(gone.suggestion, "");
    }

    void aSharedComponentIsCheckedBeforeAnythingUsesIt() {
        const Scratch folder;
        const AssetPaths paths = sourcePaths(folder.path());
        Prefabs prefabs = prefabsAt(paths);
        const Document file{.kind = DocumentKind::Component,
                            .settings = {{"component", "Model"},
                                         {"values", Record{{"asset", "gone.glb"}, {"x", 1}}}}};
        COMPARE_TEXT(messagesOf(compileAndCheck(file, {}, prefabs, paths).problems),
                     "Model has no field \"x\"; it is kept but does nothing.\n"
                     "The model \"gone.glb\" is missing.");
    }
};

const Registered<CheckingTest> registered;

} // namespace
} // namespace gantry::test

#include "checking_test.moc"
