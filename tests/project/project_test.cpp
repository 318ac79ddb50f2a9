#include "shared/project/file_walk.h"
#include "shared/project/project.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

constexpr const char* projectText =
    R"({"format": "gantry-project", "version": 1, "levels": ["levels/a.level.json", "gone.level.json"]})";

class ProjectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void projectOpensFromItsFolderItsFileOrALevel() {
        const Scratch home;
        const Path root = home.write("Rafał/уровень 1/gantry.json", projectText).parent_path();
        const Path level = home.write(root / "levels/a.level.json", "");
        for (const Path& path : {root, root / "", root / "gantry.json", level}) {
            const Project project = must(openProject(path));
            COMPARE_TEXT(project.root, root);
            COMPARE_TEXT(project.file.name, "уровень 1");
            COMPARE_TEXT(must(project.levelFile(1)), level);
            COMPARE_TEXT(project.referenceTo(level), "levels/a.level.json");
            QVERIFY(project.numberOf(level) == 1);
        }
    }

    void levelOutsideAProjectStandsAlone() {
        const Scratch home;
        const Project project = must(openProject(home / "bay.level.json"));
        QVERIFY(project.standsAlone);
        COMPARE_TEXT(project.file.name, "bay");
        COMPARE_TEXT(must(project.levelFile(1)), home / "bay.level.json");
    }

    void missingProjectsAndLevelsSayWhy() {
        const Scratch home;
        COMPARE_TEXT(openProject(home.path()).error().message,
                     "This folder is not a project: it has no gantry.json.");
        const Project project = must(openProject(home.write("gantry.json", projectText)));
        COMPARE_TEXT(project.levelFile(2).error().message,
                     "The level \"gone.level.json\" is missing.");
        COMPARE_TEXT(project.levelFile(0).error().message,
                     "There is no level 0: the game has 2 levels.");
    }

    void nameInTheWrongCaseIsFlaggedWithItsFix() {
        const Scratch root;
        const Path file = root.write("art/crate.png", "");
        const AssetPaths paths = sourcePaths(root.path());
        COMPARE_TEXT(must(paths.find("art\\crate.png", AssetKind::Image)), file);
        COMPARE_TEXT(
            explain(paths.find("art/Crate.png", AssetKind::Image).error()),
            R"(The image "art/Crate.png" is in the wrong letter case. Did you mean "art/crate.png"?)");
        COMPARE_TEXT(paths.find("builtin:playr", AssetKind::Prefab).error().remedy,
                     R"(Did you mean "builtin:player"?)");
    }

    void referenceCannotLeaveTheProject() {
        const Scratch home;
        const Path outside = home.write("other.png", "");
        home.write("game/gantry.json", projectText);
        std::filesystem::create_symlink(outside, home / "game/link.png");
        const AssetPaths paths = sourcePaths(home / "game");
        for (const std::string& reference :
             std::vector<std::string>{"../other.png", "link.png", outside}) {
            COMPARE_TEXT(paths.find(reference, AssetKind::Image).error().message,
                         "The image \"" + reference + "\" is outside the project.");
        }
    }

    void unsavedLevelHasOnlyBuiltinReferences() {
        QVERIFY(sourcePaths().find("builtin:crate", AssetKind::Model));
        COMPARE_TEXT(sourcePaths().find("a.glb", AssetKind::Model).error().message,
                     "The model \"a.glb\" cannot be found until the level is saved.");
    }

    void listHasBuiltinsThenTheProjectsVisibleFiles() {
        const Scratch root;
        for (const char* file : {"library/sprites/dot.png", "game/b.PNG", "game/art/a.jpg",
                                 "game/.git/c.png", "game/d.glb"}) {
            root.write(file, "");
        }
        const std::vector<std::string> expected{"builtin:dot", "art/a.jpg", "b.PNG"};
        QVERIFY(AssetPaths(root / "game", root / "library").list(AssetKind::Image) == expected);
    }

    void onlyAFolderThatIsNoProjectIsListedInPart() {
        const Scratch root;
        const Path first = root.write("first.png", "");
        for (int number = 0; number < 20'100; ++number) {
            create_hard_link(first, root / (std::to_string(number) + ".png"));
        }
        QCOMPARE(filesBelow(root.path()).size(), 20'000);
        root.write("gantry.json", projectText);
        QCOMPARE(filesBelow(root.path()).size(), 20'102);
    }
};

const Registered<ProjectTest> registered;

} // namespace
} // namespace gantry::test

#include "project_test.moc"
