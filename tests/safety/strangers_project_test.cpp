#include "editor/import/commit.h"
#include "editor/import/importers.h"
#include "editor/model/file_edits.h"
#include "editor/model/usages.h"
#include "editor/ship/game_files.h"
#include "editor/ship/inspect.h"
#include "editor/ship/staging.h"
#include "shared/play/project_replays.h"
#include "shared/project/crash_repair.h"
#include "tests/asset/gltf_writer.h"
#include "tests/runtime/programs.h"
#include "tests/safety/disk_state.h"
#include "tests/support/quotes.h"
#include "tests/support/suite.h"

#include <sys/inotify.h>
#include <unistd.h>

namespace gantry::test {
namespace {

namespace fs = std::filesystem;
using Files = std::map<std::string, std::string>;

/// Learns from the kernel whether any process has opened a file.
class Tripwire {
public:
    explicit Tripwire(const Path& file) : events_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
        if (inotify_add_watch(events_, file.c_str(), IN_OPEN) < 0) {
            throw std::runtime_error("Cannot watch " + file.string());
        }
    }
    Tripwire(const Tripwire&) = delete;
    Tripwire& operator=(const Tripwire&) = delete;
    ~Tripwire() { close(events_); }

    bool wasOpened() const {
        inotify_event event{};
        return read(events_, &event, sizeof event) > 0;
    }

private:
    int events_;
};

/// One way in which a project comes to read `file`. In `others`, @ stands for the reference to it.
/// With no @, it is found by its place, and only a link can lead out.
struct Kind {
    const char* name;
    std::string file;
    std::string content;
    Files others;
};

Files levelWith(const std::string& members, Files more = {}) {
    more["a.level.json"] = fileText("level", members);
    return more;
}

Files entityWith(const std::string& components, Files more = {}) {
    return levelWith("'entities': [{'id': 'a', 'components': {" + components + "}}]",
                     std::move(more));
}

std::string tilesetOf(const std::string& image) {
    return fileText("tileset",
                    "'image': '" + image + "', 'tileSize': [1, 1], 'columns': 1, 'count': 1");
}

std::string themeOf(const std::string& tileset) {
    return fileText("theme", "'tileset': '" + tileset + "', 'tiles': [{'id': 0}]");
}

std::string sheetOf(const std::string& image) {
    return fileText("sheet", "'image': '" + image +
                                 "', 'frameSize': [1, 1], 'frames': [{'source': [0, 0, 1, 1]}]");
}

std::string recordOf(const std::string& members) {
    return fileText("import", "'sourceFromProject': 'map.tmx', 'pixelsPerUnit': 16, " + members);
}

std::vector<Kind> kindsOfReference() {
    const std::string png = pngOf(imageOf(1, {0xffff00ff}));
    const std::string wav = must(readFile(dataFolder() / "assets/sounds/win.wav"));
    const std::string level = fileText("level", "'name': 'B'");
    const std::string prefab = fileText("prefab", "'entities': [{'id': 'root'}]");
    const std::string script = "return {name = 'Thing'}";
    const std::string obj =
        "mtllib @\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n";
    const std::string map =
        R"(<map orientation="orthogonal" width="1" height="1" tilewidth="16")"
        R"( tileheight="16"><imagelayer id="1" name="a"><image source="../p.png"/>)"
        R"(</imagelayer></map>)";
    const std::string layer = "'layers': [{'id': 'w', 'kind': 'art', 'tilesets': ";
    const auto model = [](const std::string& file, Files more) {
        return entityWith("'Model': {'asset': '" + file + "'}", std::move(more));
    };
    const auto textured =
        Gltf()
            .set("materials", "[{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}]")
            .set("textures", "[{'source': 0}]")
            .set("images", "[{'uri': '@'}]");
    const auto withLibrary = [&](const char* library) {
        return QString::fromStdString(obj).replace('@', library).toStdString();
    };
    return {
        {"listed level",
         "x/b.level.json",
         level,
         {{"gantry.json", fileText("project", "'levels': ['@']")}}},
        {"title music",
         "x/a.wav",
         wav,
         {{"gantry.json", fileText("project", "'levels': ['a.level.json'], 'titleMusic': '@'")}}},
        {"level music", "x/a.wav", wav, levelWith("'music': '@'")},
        {"next level", "x/b.level.json", level, entityWith("'Goal': {'next': '@'}")},
        {"prefab", "x/a.prefab.json", prefab,
         levelWith("'entities': [{'id': 'a', 'prefab': '@'}]")},
        {"projectile", "x/a.prefab.json", prefab, entityWith("'Weapon': {'projectile': '@'}")},
        {"shared component", "x/a.component.json",
         fileText("component", "'component': 'Gravity', 'values': {}"),
         entityWith("'Gravity': {'$shared': '@'}")},
        {"sound", "x/a.wav", wav, entityWith("'Cues': {'cues': [{'sound': '@'}]}")},
        {"sprite", "x/a.png", png, entityWith("'Sprite': {'asset': '@'}")},
        {"sheet", "x/a.sheet.json", sheetOf("builtin:glow"),
         entityWith("'Sprite': {'asset': '@'}")},
        {"sheet image", "x/a.png", png,
         entityWith("'Sprite': {'asset': 's.sheet.json'}", {{"s.sheet.json", sheetOf("@")}})},
        {"tileset", "x/a.tileset.json", tilesetOf("builtin:glow"), levelWith(layer + "['@']}]")},
        {"tileset image", "x/a.png", png,
         levelWith(layer + "['t.tileset.json']}]", {{"t.tileset.json", tilesetOf("@")}})},
        {"theme", "x/a.theme.json", themeOf("builtin:station"), levelWith("'theme': '@'")},
        {"theme tileset", "x/a.tileset.json", tilesetOf("builtin:glow"),
         levelWith("'theme': 't.theme.json'", {{"t.theme.json", themeOf("@")}})},
        {"model", "x/a.gltf", Gltf().text(), model("@", {})},
        {"model buffer", "x/a.bin", Gltf::buffer(),
         model("m.gltf", {{"m.gltf", Gltf().text("@")}})},
        {"model texture", "x/a.png", png, model("m.gltf", {{"m.gltf", textured.text()}})},
        {"material library", "x/a.mtl", "newmtl m\n", model("m.obj", {{"m.obj", obj}})},
        {"material texture", "x/a.png", png,
         model("m.obj", {{"m.obj", withLibrary("m.mtl")}, {"m.mtl", "newmtl m\nmap_Kd @\n"}})},
        {"script field", "x/a.prefab.json", prefab,
         entityWith("'Thing': {}",
                    {{"scripts/t.lua", "return {name = 'Thing', fields = {shot = {type = 'prefab', "
                                       "default = '@'}}}"}})},
        {"replay level",
         "x/b.level.json",
         level,
         {{"r.replay.json", fileText("replay", "'level': '@', 'inputs': '1'")}}},
        {"imported file",
         "x/a.png",
         png,
         {{"map.tmx", map},
          {"../p.png", png},
          {"imports/map.import.json", recordOf("'files': [{'from': '../p.png', 'path': '@'}]")}}},
        {"imported level",
         "x/b.level.json",
         level,
         {{"map.tmx", map},
          {"imports/map.import.json",
           recordOf(
               "'levels': [{'id': 'map', 'path': 'a.level.json', 'base': '@', 'floor': 0}]")}}},
        {"import record", "imports/map.import.json", recordOf("'files': []"), {{"map.tmx", map}}},
        {"script", "scripts/a.lua", script, {}},
        {"replay", "replays/a.replay.json", fileText("replay", "'inputs': '1'"), {}},
        {"unused prefab", "prefabs/a.prefab.json", prefab, {}},
        {"project file", "gantry.json", fileText("project", "'levels': ['a.level.json']"), {}},
        {"model settings", "m.gltf.import.json", fileText("model-import", "'scale': 2"),
         model("m.gltf", {{"m.gltf", Gltf().text()}})},
        {"baked model", "m.gltf.baked", "baked", model("m.gltf", {{"m.gltf", Gltf().text()}})},
    };
}

bool isNamed(const Kind& kind) {
    return kind.file.starts_with("x/");
}

/// Lays out `game` and `outside`, and gives the file that `way` leads to.
Path layOut(const Scratch& home, const Kind& kind, const QString& way) {
    const Path file(kind.file);
    Path target = home.write(Path(way == "inside" ? "game" : "outside") / file, kind.content);
    QString reference = QString::fromStdString(way == "absolute" ? target : file);
    if (way == "dots" || way == "backslashes") {
        reference.prepend("../outside/").replace('/', way == "dots" ? "/" : "\\");
    } else if (way.endsWith("link")) {
        const Path link = way == "file link" ? file : file.parent_path();
        must(makeFolders((home / "game" / link).parent_path()));
        fs::create_symlink(home / "outside" / link, home / "game" / link);
    }
    Files files = kind.others;
    files.emplace("a.level.json", fileText("level", "'name': 'A'"));
    files.emplace("gantry.json", fileText("project", "'levels': ['a.level.json']"));
    files.erase(kind.file);
    for (const auto& [name, text] : files) {
        const bool hasEscapes = !name.ends_with(".obj") && !name.ends_with(".mtl");
        const QString spelt = hasEscapes ? QString(reference).replace('\\', "\\\\") : reference;
        QByteArray bytes = QByteArray::fromStdString(text);
        home.write("game/" + name, name.ends_with(".png")
                                       ? text
                                       : bytes.replace('@', spelt.toUtf8()).toStdString());
    }
    return target;
}

/// All that checking, shipping, testing, importing again and finding usages read.
void useEveryWay(const Path& root) {
    const auto project = openProject(root);
    if (!project) {
        return;
    }
    for (const auto& [place, file] : gatherGameFiles(*project).cargo) {
        if (const Path* source = std::get_if<Path>(&file.content)) {
            std::ignore = readFile(*source);
        }
    }
    AssetStore assets(project->paths());
    inspectLibrary(assets);
    std::vector<ProjectReplay> replays = replaysOf(*project);
    PlayableLevels levels(project->paths());
    playReplays(replays, levels);
    std::ignore = prepareImport({.source = root / "map.tmx", .project = *project});
    OpenProject open(*project, 1);
    findUsages(open, {"a.png", AssetKind::Image});
}

/// A project with links to a file, to a folder and to nothing, all outside it.
struct Trap {
    Trap() {
        home.write("game/gantry.json", fileText("project", "'levels': []"));
        home.write("game/a.png", "picture");
        home.write("game/.git/config", "git's");
        home.write("outside/b.level.json", fileText("level", "'name': 'Mine'"));
        fs::create_symlink("../outside/b.level.json", home / "game/b.level.json");
        fs::create_symlink("../outside/new", home / "game/new.level.json");
        fs::create_symlink("../outside", home / "game/prefabs");
        fs::create_symlink(".git", home / "game/levels");
    }

    Scratch home;
    Path root = home / "game";
};

bool stageGameIn(const Path& folder) {
    auto staging = Staging::beside(folder);
    return staging && staging->add("data/game/gantry.json", {std::string("{}")}) &&
           staging->add("lib/libz.so", {std::string("z")}) && staging->commit();
}

class StrangersProjectTest : public QObject {
    Q_OBJECT

    const std::vector<Kind> kinds_ = kindsOfReference();

private Q_SLOTS:
    void noReferenceOpensAFileOutside_data() {
        QTest::addColumn<int>("index");
        QTest::addColumn<QString>("way");
        for (int index = 0; index < std::ssize(kinds_); ++index) {
            const Kind& kind = kinds_[index];
            QStringList ways{"inside", "file link"};
            if (Path(kind.file).has_parent_path()) {
                ways << "folder link";
            }
            if (isNamed(kind)) {
                ways << "dots" << "backslashes" << "absolute";
            }
            for (const QString& way : ways) {
                QTest::addRow("%s, %s", kind.name, qPrintable(way)) << index << way;
            }
        }
    }

    /// The row "inside" shows that the reference is followed where it may be.
    void noReferenceOpensAFileOutside() {
        QFETCH(const int, index);
        QFETCH(const QString, way);
        const Scratch home;
        const Tripwire wire(layOut(home, kinds_[index], way));
        useEveryWay(home / "game");
        QCOMPARE(wire.wasOpened(), way == "inside");
    }

    void aPictureCannotDrawOnAnotherFile() {
        const Scratch home;
        const std::string png = pngOf(imageOf(1, {0xffff00ff}));
        const Path secret = home.write("secret.png", png);
        const auto svgOf = [](const std::string& link) {
            return "<svg xmlns:xlink='x' width='1' height='1'><image width='1' height='1' "
                   "xlink:href='" +
                   link + "'/></svg>";
        };
        const auto embedded = [](const std::string& bytes) {
            return "data:image/png;base64," +
                   QByteArray::fromStdString(bytes).toBase64().toStdString();
        };
        home.write("game/linked.png", svgOf(secret));
        home.write("game/nested.png", svgOf(embedded(svgOf(secret))));
        home.write("game/whole.png", svgOf(embedded(png)));
        const Tripwire wire(secret);
        AssetStore assets(AssetPaths(home / "game"));
        QVERIFY(!assets.image("linked.png"));
        QVERIFY(!assets.image("nested.png"));
        QCOMPARE(must(assets.image("whole.png")).pixel(0, 0), 0xffff00ff);
        QVERIFY(!wire.wasOpened());
    }

    void linksThatLeadOutAreReportedAndOthersWork() {
        const Trap trap;
        trap.home.write("game/lib/a.lua", "return {name = 'Thing'}");
        must(makeFolders(trap.root / "scripts"));
        fs::create_symlink("../lib/a.lua", trap.root / "scripts/a.lua");
        fs::create_symlink("../../outside/b.lua", trap.root / "scripts/b.lua");
        fs::create_symlink("../outside/b.level.json", trap.root / "a.replay.json");
        const Project project = must(openProject(trap.root));
        const RegistryPtr registry = registryAt(project.paths());
        QVERIFY(registry->find("Thing"));
        QCOMPARE(registry->problems().at(0).message,
                 "The script \"scripts/b.lua\" is outside the project.");
        QCOMPARE(replaysOf(project).at(0).problem().message, "This leads outside the project.");
    }

    void nothingIsWrittenOutside_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"b.level.json", "new.level.json", "prefabs/c.level.json",
                                 "levels/hooks/c.level.json", ".git/c.level.json"}) {
            QTest::newRow(name) << name;
        }
    }

    void nothingIsWrittenOutside() {
        QFETCH(const QString, name);
        const std::string file = name.toStdString();
        const Trap trap;
        const Path level = trap.home.write("game/won.level.json", corridor("######", 2.5));
        const QStringList before = stateOf(trap.home.path());
        const Project saved = must(openProject(trap.root));
        QVERIFY(!commitImport({.project = saved},
                              {.files = {{.path = file, .bytes = "new", .replaces = true}}}));
        QVERIFY(cli({"solve", level, "-o", trap.root / file}).err.contains("outside the project"));

        OpenProject project(saved, 1);
        OpenFile& untitled = project.addUntitled();
        QVERIFY(!project.save(untitled, trap.root / file));
        QVERIFY(!project.create("prefabs", {.settings = {{"name", "c"}}}));
        Transaction step(*untitled.level, "Edit");
        QVERIFY(!renameFile(step, project, {{"won.level.json"}, file}, {}));
        // A file that is there already is passed over.
        QCOMPARE(addFiles(step, project, {{file, "new"}}, {}).has_value(), name == "b.level.json");
        QCOMPARE(stateOf(trap.home.path()), before);
    }

    void aForgedRecordOfChangesReachesNothingOutside_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"../outside/planted", "HOME/outside/planted", "prefabs/planted", ".git/planted",
              "levels/planted", "link/planted", "..", "a/../.."}) {
            QTest::newRow(name) << name;
        }
    }

    /// It asks for a link to be put back, and then for a file.
    void aForgedRecordOfChangesReachesNothingOutside() {
        QFETCH(QString, name);
        const Trap trap;
        name.replace("HOME", QString::fromStdString(trap.home.path()));
        const Path work = "game/.gantry-changes-0";
        trap.home.write(work / "record", "gantry-changes 1\nx 1 0 " + name.toStdString() + '\0' +
                                             "x 2 0 link" + '\0' + "x 3 0 never" + '\0');
        trap.home.write(work / "1.old", "planted");
        fs::create_symlink(trap.home / "outside", trap.home / work / "2.old");
        QVERIFY(repairAfterCrash(trap.root).at(0).message.ends_with("leads outside the project."));
        QVERIFY(fs::is_symlink(trap.root / "link"));
        QCOMPARE(stateOf(trap.home.path()).filter(": planted"),
                 QStringList{"game/.gantry-changes-0/1.old: planted"});
    }

    void aLinkNamedAsAWorkFolderIsNotEmptied() {
        const Trap trap;
        fs::create_symlink("../outside", trap.root / ".gantry-changes-0");
        fs::create_symlink("../outside/b.level.json", trap.root / ".gantry-0.tmp");
        const QStringList before = stateOf(trap.home.path());
        repairAfterCrash(trap.root);
        QCOMPARE(stateOf(trap.home.path()), before);
    }

    void aForgedManifestDeletesNothing_data() {
        QTest::addColumn<bool>("isGame");
        QTest::addColumn<QString>("listed");
        QTest::newRow("in a folder of documents") << false << "'data/thesis.txt'";
        QTest::newRow("a file as the program") << true << "'notes.txt'";
        QTest::newRow("a folder as a file") << true << "'data/mods', 'mods'";
        QTest::newRow("another folder") << true << "'mods/a.txt'";
        QTest::newRow("by dots") << true << "'data/../notes.txt', 'data/../../beside.txt'";
        QTest::newRow("through a link") << true << "'data/up', 'data/up/notes.txt'";
    }

    void aForgedManifestDeletesNothing() {
        QFETCH(const bool, isGame);
        QFETCH(const QString, listed);
        const Scratch home;
        QVERIFY(!isGame || stageGameIn(home / "out"));
        for (const char* name : {"beside.txt", "out/notes.txt", "out/mods/a.txt",
                                 "out/data/mods/a.txt", "out/data/thesis.txt"}) {
            home.write(name, "mine");
        }
        fs::create_symlink("..", home / "out/data/up");
        home.write("out/.gantry-shipped.json",
                   fileText("shipped", "'files': ['data/game/gantry.json', 'lib/libz.so', " +
                                           listed.toStdString() + "]"));
        stageGameIn(home / "out");
        QCOMPARE(stateOf(home.path()).filter(": mine").size(), 5);
        QVERIFY(fs::is_symlink(home / "out/data/up"));
        QCOMPARE(exists(home / "out/lib"), isGame);
    }
};

const Registered<StrangersProjectTest> registered;

} // namespace
} // namespace gantry::test

#include "strangers_project_test.moc"
