#include "editor/model/clip_edits.h"
#include "editor/model/clip_files.h"
#include "editor/model/entity_edits.h"
#include "editor/model/game_edits.h"
#include "editor/model/level_edits.h"
#include "editor/model/replay_edits.h"
#include "editor/model/usages.h"
#include "shared/format/document_file.h"
#include "shared/format/tileset_file.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/quotes.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

#include <fmt/format.h>

namespace gantry::test {
namespace {

using Names = std::vector<std::string>;

const Asset bay{"levels/bay.level.json", AssetKind::Level};
const Asset deck{"levels/deck.level.json", AssetKind::Level};
const Asset gun{"prefabs/gun.prefab.json", AssetKind::Prefab};
const Asset shot{"prefabs/shot.prefab.json", AssetKind::Prefab};
const Asset noisy{"components/noisy.component.json", AssetKind::Component};
const Asset stone{"art/stone.tileset.json", AssetKind::Tileset};
const Asset picture{"art/stone.png", AssetKind::Image};
const Asset tune{"sound/tune.ogg", AssetKind::Sound};

/// A project that has every kind of reference, written by hand and open at its first level.
struct Game {
    explicit Game(bool isFurnished = true) {
        folder.write("gantry.json", fileText("project", R"("name": "G",
            "titleMusic": "sound/tune.ogg",
            "levels": ["levels/bay.level.json", "levels/deck.level.json"])"));
        folder.write(bay.reference, fileText("level", R"("name": "Bay")"));
        if (isFurnished) {
            furnish();
        }
        project.emplace(must(openProject(folder.path())), 1, sourcePaths().builtinRoot());
        project->workspace().onRefusal = [this](const Problem& why) { refusal = why.message; };
        level = must(project->load(folder / bay.reference));
    }

    void furnish() const {
        folder.write(bay.reference, "// Mind the gap.\n" + fileText("level", R"("name": "Bay",
            "music": "./sound/tune.ogg",
            "layers": [{"id": "wall", "kind": "art", "tilesets": ["art/stone.tileset.json"]}],
            "entities": [
              {"id": "a", "prefab": "prefabs/gun.prefab.json",
               "overrides": {"muzzle": {"Sprite": {"asset": "art/stone.png"}}}},
              {"id": "exit", "components": {"Goal": {"next": "levels/deck.level.json"}}}])"));
        folder.write(deck.reference, fileText("level", R"("entities": [
            {"id": "b", "prefab": "prefabs/gun.prefab.json"},
            {"id": "sign", "components": {"Sign": {"text": "prefabs/gun.prefab.json"}}},
            {"id": "again", "components": {"Goal": {"next": "levels/deck.level.json"}}}])"));
        folder.write(gun.reference, fileText("prefab", R"("name": "Gun", "entities": [
            {"id": "root", "components": {"Weapon": {"projectile": "prefabs/shot.prefab.json"},
                                          "Cues": {"$shared": "components/noisy.component.json"}}},
            {"id": "muzzle", "parent": "root", "components": {"Sprite": {}}}])"));
        folder.write(shot.reference, fileText("prefab", R"("entities": [{"id": "root"}])"));
        folder.write(noisy.reference, fileText("component", R"("component": "Cues",
            "values": {"cues": [{"event": "shoot", "sound": "sound/tune.ogg"}]})"));
        folder.write(stone.reference,
                     writeTileset(must(cutTileset(picture.reference, {32, 32}, {16, 16}))));
        folder.write("replays/deck.replay.json",
                     fileText("replay", R"("level": "levels/deck.level.json", "inputs": "1")"));
        folder.write(picture.reference, "picture");
        folder.write(tune.reference, "tune");
    }

    /// The problem's message, or empty if the step was made.
    template <class Change>
    std::string edit(Change change) {
        Transaction transaction(*level->level, "Edit");
        const Result<void> result = change(transaction);
        return !result ? result.error().message : transaction.commit() ? "" : refusal;
    }
    std::string rename(const Asset& file, const std::string& to) {
        return edit([&](Transaction& step) { return renameFile(step, *project, {file, to}, {}); });
    }
    std::string remove(const Asset& file) {
        return edit([&](Transaction& step) { return deleteFile(step, *project, file, {}); });
    }
    void place(const std::string& prefab) {
        edit([&](Transaction& step) {
            createEntity(step, "Placed", prefab, {});
            return Result<void>();
        });
    }
    void saveAll() {
        for (OpenFile& file : project->files()) {
            if (file.isModified()) {
                must(project->save(file, Path(file.path)));
            }
        }
    }

    FileContents disk() const { return contentsOf(folder.path()); }
    /// What the saved project names and lacks.
    Names dangling() const {
        Names names;
        const Project saved = must(openProject(folder.path()));
        for (const std::string& file : filesWithReferences(saved)) {
            must(visitFiles(level->level->registry(), must(SourceText::read(folder / file)),
                            [&](const ReferencePlace&, AssetKind, std::string& reference) {
                                if (!exists(folder / reference)) {
                                    names.push_back(reference);
                                }
                            }));
        }
        return names;
    }
    Names usages(const Asset& file) {
        Names places;
        for (const Usage& usage : findUsages(*project, file).found) {
            places.push_back(Path(usage.file).stem().stem().string() + ": " + usage.place.part);
        }
        return places;
    }

    Scratch folder;
    std::optional<OpenProject> project;
    OpenFile* level = nullptr;
    std::string refusal;
};

bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

class ProjectFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void usagesAreFoundInEveryKindOfFile() {
        Game game;
        QCOMPARE(game.usages(gun), (Names{"bay: Instance", "deck: Instance"}));
        QCOMPARE(game.usages(shot), Names{"gun: Weapon ▸ Projectile"});
        QCOMPARE(game.usages(noisy), Names{"gun: Cues"});
        QCOMPARE(game.usages(stone), Names{"bay: Layer"});
        QCOMPARE(game.usages(picture), (Names{"stone: Sheet", "bay: Override ▸ Sprite ▸ Asset"}));
        QCOMPARE(game.usages(tune),
                 (Names{"noisy: Cues ▸ Sound", "gantry: Title music", "bay: Music"}));
        QCOMPARE(game.usages(deck),
                 (Names{"gantry: Levels", "bay: Goal ▸ Next", "deck: Goal ▸ Next", "deck: Level"}));
    }

    void usagesFollowUnsavedEditsAndTellBuiltInKindsApart() {
        Game game;
        game.place("builtin:crate");
        QCOMPARE(game.usages({"builtin:crate", AssetKind::Prefab}), Names{"bay: Instance"});
        QCOMPARE(game.usages({"builtin:crate", AssetKind::Model}), Names{});
    }

    void aMoveRewritesEveryReferenceAndUndoRestoresEveryByte() {
        for (const Asset& file : {bay, deck, gun, shot, noisy, stone, picture, tune}) {
            Game game;
            const FileContents before = game.disk();
            const Names users = game.usages(file);
            const Asset moved{"new folder/<b>x & %1" + endingOf(file.reference), file.kind};
            COMPARE_TEXT(game.rename(file, moved.reference), "");
            QVERIFY(!exists(game.folder / file.reference));
            QCOMPARE(game.dangling(), Names{});
            QCOMPARE(game.usages(file), Names{});
            QCOMPARE(game.usages(moved).size(), users.size());
            QVERIFY(!game.project->isModified());
            QVERIFY(!game.level->hasChangedOnDisk());
            COMPARE_TEXT(messagesOf(game.level->level->resolved().problems()), "");
            const FileContents after = game.disk();

            QVERIFY(game.project->workspace().undo());
            QVERIFY(game.disk() == before);
            QCOMPARE(game.usages(file), users);
            QVERIFY(!game.project->isModified());
            QVERIFY(game.project->workspace().redo());
            QVERIFY(game.disk() == after);
        }
    }

    void commentsAndTextThatOnlyLooksLikeAReferenceAreLeftAlone() {
        Game game;
        COMPARE_TEXT(game.rename(gun, "cannon.prefab.json"), "");
        QVERIFY(game.disk()[bay.reference].starts_with("// Mind the gap."));
        QVERIFY(has(game.disk()[deck.reference], R"("text": "prefabs/gun.prefab.json")"));
        QVERIFY(has(game.disk()[deck.reference], R"("prefab": "cannon.prefab.json")"));
    }

    void unsavedEditsFollowAMoveWithoutBeingSaved() {
        Game game;
        game.place(shot.reference);
        COMPARE_TEXT(game.rename(shot, "bolt.prefab.json"), "");
        COMPARE_TEXT(game.rename(gun, "cannon.prefab.json"), "");
        QVERIFY(game.level->isModified());
        QVERIFY(!game.level->hasChangedOnDisk());
        QVERIFY(!has(game.disk()[bay.reference], "Placed"));
        QCOMPARE(game.dangling(), Names{});
        QCOMPARE(game.usages({"bolt.prefab.json"}).size(), 2U);
    }

    void badDestinationsAreRefusedAndChangeNothing() {
        Game game;
        game.folder.write("inner/gantry.json", fileText("project", R"("levels": [])"));
        const Scratch elsewhere;
        create_directory_symlink(elsewhere.path(), game.folder / "link");
        const FileContents before = game.disk();
        for (const auto& [to, reason] :
             std::map<std::string, std::string>{{shot.reference, "exists already"},
                                                {"prefabs/Shot.prefab.json", "letter case"},
                                                {"../gun.prefab.json", "outside"},
                                                {"link/gun.prefab.json", "outside"},
                                                {elsewhere / "gun.prefab.json", "outside"},
                                                {"", "outside"},
                                                {"prefabs/gun.json", "must still end"},
                                                {".git/gun.prefab.json", "outside"},
                                                {".hidden/gun.prefab.json", "dot"},
                                                {"builtin:gun.prefab.json", "colon"},
                                                {"inner/gun.prefab.json", "another project"},
                                                {"gantry.json/gun.prefab.json", "Cannot"}}) {
            QVERIFY2(has(game.rename(gun, to), reason), to.c_str());
        }
        QVERIFY(game.disk() == before);
        QCOMPARE(game.project->workspace().stepCount(), 0U);
        COMPARE_TEXT(game.rename(gun, "prefabs/Gun.prefab.json"), "");
        QCOMPARE(game.dangling(), Names{});
    }

    void aDamagedFileThatMayUseItStopsAMove() {
        Game game;
        game.folder.write("levels/cut.level.json", R"({"prefab": "prefabs/gun.prefab.json",)");
        const FileContents before = game.disk();
        QVERIFY(!game.rename(gun, "cannon.prefab.json").empty());
        QVERIFY(game.disk() == before);
        COMPARE_TEXT(game.rename(shot, "bolt.prefab.json"), "");
    }

    void aModelKeepsTheFilesThatItNames() {
        Game game;
        const Asset model{"art/hut.gltf", AssetKind::Model};
        game.folder.write(model.reference, R"({"images": [{"uri": "st%6Fne.png"}]})");
        QVERIFY(has(game.rename(picture, "art/rock.png"), "texture"));
        QVERIFY(has(game.rename(model, "hut.gltf"), "stay in its folder"));
        COMPARE_TEXT(game.rename(model, "art/shed.gltf"), "");
    }

    void undoNeverWritesOverAFileThatHasTakenTheOldName() {
        Game game;
        COMPARE_TEXT(game.rename(picture, "art/rock.png"), "");
        game.folder.write(picture.reference, "another");
        const FileContents before = game.disk();
        QVERIFY(!game.project->workspace().undo());
        QVERIFY(has(game.refusal, "exists already"));
        QVERIFY(game.disk() == before);
    }

    void theSavedProjectIsWholeAfterAnyMixOfMovesEditsSavesAndUndos() {
        Game game;
        QRandomGenerator random(4);
        Workspace& history = game.project->workspace();
        for (int step = 0; step < 120; ++step) {
            const std::vector<Asset> files = filesOf(*game.project->project());
            const Asset& file = files[random.bounded(static_cast<int>(files.size()))];
            const int choice = random.bounded(7);
            if (choice < 2) {
                const std::string to = fmt::format("{}/{}", step % 3, step);
                COMPARE_TEXT(game.rename(file, to + endingOf(file.reference)), "");
            } else if (choice == 2) {
                game.place(std::ranges::find(files, AssetKind::Prefab, &Asset::kind)->reference);
            } else if (choice == 3) {
                game.saveAll();
            } else {
                choice == 4 ? history.redo() : history.undo();
            }
            COMPARE_TEXT(game.refusal, "");
            QCOMPARE(game.dangling(), Names{});
            for (const OpenFile& open : game.project->files()) {
                QVERIFY(!open.hasChangedOnDisk());
                const auto saved = readDocument(must(SourceText::read(open.path)), open.kind());
                QVERIFY(open.isModified() ||
                        writeDocument(saved->document) == writeDocument(open.level->document()));
            }
        }
    }

    void undoingANewLevelRemovesItsFileUnlessTheSavedGameListsIt() {
        Game game;
        const FileContents before = game.disk();
        const auto add = [&](Transaction& step) {
            return addLevel(step, *game.project, game.level->level->document(), 1, {})
                .map([](const std::string&) {});
        };
        COMPARE_TEXT(game.edit(add), "");
        QCOMPARE(game.project->project()->file.levels,
                 (Names{bay.reference, "levels/bay-2.level.json", deck.reference}));
        COMPARE_TEXT(titleOnDisk(game.folder / "levels/bay-2.level.json"), "Bay 2");
        game.project->workspace().undo();
        QVERIFY(game.disk() == before);
        game.project->workspace().redo();
        game.saveAll();
        game.project->workspace().undo();
        QCOMPARE(game.project->project()->file.levels.size(), 2U);
        QCOMPARE(game.dangling(), Names{});
    }

    void aLevelSavedUnderADamagedProjectFileIsSavedAgainAndJoinsItOnceItIsMended() {
        const Scratch folder;
        folder.write("gantry.json", "{");
        OpenProject documents(std::nullopt, 1, sourcePaths().builtinRoot());
        OpenFile& file = documents.addUntitled();
        const Path path = folder / "a.level.json";
        QVERIFY(has(documents.save(file, path).error().message, "not added to its project"));
        must(documents.save(file, path));
        QVERIFY(!documents.project());
        folder.write("gantry.json", fileText("project", R"("name": "G", "levels": [])"));
        must(documents.save(file, path));
        COMPARE_TEXT(documents.referenceOf(file), "a.level.json");
    }

    void undoingAReplaysRenamingKeepsWhatWasWrittenToItMeanwhile() {
        Game game;
        const Path first = game.folder / "replays/deck.replay.json";
        game.edit([&](Transaction& step) {
            return renameReplay(step, first, "won").map([](const Path&) {});
        });
        const Path second = game.folder.write("replays/won.replay.json", "refreshed");
        game.project->workspace().undo();
        QVERIFY(!exists(second));
        COMPARE_TEXT(must(readFile(first)), "refreshed");
    }

    void aScriptsQuotedNamesFollowAMoveAndKeepItsFilesFromDeletion() {
        Game game;
        const Asset spare{"prefabs/spare.prefab.json", AssetKind::Prefab};
        game.folder.write(spare.reference, fileText("prefab", R"("entities": [{"id": "root"}])"));
        const auto script = [](const char* one, const char* other) {
            return fmt::format(
                "-- It's prefabs/spare.prefab.json\r\nreturn {{name = 'Gun', update = "
                "function(_, _, world) world:spawn({}) world:spawn({}) end}}",
                one, other);
        };
        const std::string original =
            script("'prefabs/spare.prefab.json'", "\"./prefabs/spare.prefab.json\"");
        const Path file = game.folder.write("scripts/gun.lua", original);
        game.project->rereadFiles();
        QVERIFY(has(game.remove(spare), "scripts/gun.lua"));
        COMPARE_TEXT(game.rename(spare, "it's.prefab.json"), "");
        COMPARE_TEXT(must(readFile(file)), script("\"it's.prefab.json\"", "\"it's.prefab.json\""));
        game.project->workspace().undo();
        COMPARE_TEXT(must(readFile(file)), original);
    }

    void undoTakesAwayANewPrefabsFileAndRedoBringsItBack() {
        Game game(false);
        const FileContents before = game.disk();
        Document prefab = withEntities(R"({"id": "root"})", DocumentKind::Prefab);
        prefab.settings.set("name", "Box");
        game.edit([&](Transaction& step) {
            return addDocument(step, *game.project, "prefabs", prefab, {})
                .map([&](const std::string& made) { createEntity(step, "Box", made, {}); });
        });
        const FileContents after = game.disk();
        QVERIFY(after.contains("prefabs/Box.prefab.json"));
        game.project->workspace().undo();
        QVERIFY(game.disk() == before);
        game.project->workspace().redo();
        QVERIFY(game.disk() == after);
    }

    void onlyWhatNothingUsesIsDeleted() {
        Game game;
        QVERIFY(has(game.remove(shot), "gun.prefab.json"));
        game.edit([&](Transaction& step) {
            return editGame(step, *game.project,
                            [](ProjectFile& file) { file.levels = {deck.reference}; });
        });
        QVERIFY(has(game.remove(bay), "as it is saved"));
        game.saveAll();
        const FileContents before = game.disk();
        COMPARE_TEXT(game.remove(bay), "");
        QVERIFY(!exists(game.folder / bay.reference));
        QCOMPARE(game.usages(gun), Names{"deck: Instance"});
        game.project->workspace().undo();
        QVERIFY(game.disk() == before);
        QCOMPARE(game.level->path, game.folder / bay.reference);
    }

    void aPasteBringsTheFilesThatAnotherProjectLacks() {
        Game source;
        Document clip = clipOf(*source.level->level, Names{"a", "exit"});
        noteOrigin(clip, *source.project);
        QVERIFY(filesOfClip(clip, *source.project).toCopy.empty());

        Game target(false);
        target.folder.write(tune.reference, "another tune");
        const FileContents before = target.disk();
        const ClipFiles files = filesOfClip(clip, *target.project);
        QCOMPARE(files.different, Names{tune.reference});
        QCOMPARE(files.missing, Names{deck.reference});
        QCOMPARE(files.toCopy.size(), 4U);
        target.edit([&](Transaction& step) {
            return addFiles(step, *target.project, files.toCopy, {}).map([&] {
                paste(step, clip, {});
            });
        });
        QCOMPARE(target.level->level->resolved().entities().size(), 3U);
        COMPARE_TEXT(target.disk()[shot.reference], source.disk()[shot.reference]);
        target.project->workspace().undo();
        QVERIFY(target.disk() == before);
    }

    void aPasteBringsTheScriptsOfComponentsThatAnotherProjectLacks() {
        Game source;
        const auto script = [](const Game& game, const char* file, const char* members) {
            game.folder.write(Path("scripts") / file, fmt::format("return {{ {} }}", members));
        };
        script(source, "loose.lua", "name = 'Loose', help = 'art/stone.png'");
        script(source, "wobbly.lua",
               "name = 'Wobbly', start = function(self, entity) entity:add('Shy') end");
        script(source, "shy.lua", "name = 'Shy'");
        script(source, "known.lua", "name = 'Known'");
        script(source, "unused.lua", "name = 'Unused'");
        source.folder.write("rock.prefab.json", fileText("prefab", R"("entities": [
            {"id": "root", "components": {"Loose": {}}}])"));
        Document clip = withEntities(R"({"id": "a", "prefab": "rock.prefab.json"},
            {"id": "b", "components": {"Wobbly": {}, "Known": {}}})");
        noteOrigin(clip, *source.project);

        Game target(false);
        script(target, "ours.lua", "name = 'Known'");
        target.project->rereadScripts();
        const FileContents before = target.disk();
        const ClipFiles files = filesOfClip(clip, *target.project);
        Names copied;
        for (const auto& [reference, bytes] : files.toCopy) {
            copied.push_back(reference);
        }
        QCOMPARE(copied, (Names{"art/stone.png", "rock.prefab.json", "scripts/loose.lua",
                                "scripts/shy.lua", "scripts/wobbly.lua"}));
        target.edit([&](Transaction& step) {
            return addFiles(step, *target.project, files.toCopy, {}).map([&] {
                paste(step, clip, {});
            });
        });
        QVERIFY(target.project->registry()->find("Loose"));
        target.project->workspace().undo();
        QVERIFY(target.disk() == before);
        QVERIFY(!target.project->registry()->find("Loose"));
    }

    void aPasteCopiesNothingButAGamesFilesFromInsideTheOrigin() {
        Game source;
        Game target(false);
        source.folder.write("art/notes.txt", "notes");
        Document clip = withEntities(R"(
            {"id": "a", "components": {"Sprite": {"asset": "notes.txt"}}},
            {"id": "b", "prefab": "../prefabs/shot.prefab.json"})");
        clip.settings.set("copiedFrom", (source.folder / "art").string());
        const ClipFiles files = filesOfClip(clip, *target.project);
        QVERIFY(files.toCopy.empty());
        QCOMPARE(files.missing.size(), 2U);
    }
};

const Registered<ProjectFilesTest> registered;

} // namespace
} // namespace gantry::test

#include "project_files_test.moc"
