#include "shared/format/document_file.h"
#include "shared/play/level_file.h"
#include "shared/play/script_check.h"
#include "shared/project/project.h"
#include "shared/schema/script.h"
#include "tests/script/scripted_level.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

class LoadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fieldsOfEveryKindKeepTheOrderOfTheFile() {
        const RegistryPtr registry =
            registryOf({scriptWith(R"(help = 'Helps.', needs = { 'Gravity' }, fields = {
            z = { type = 'bool', default = true }, y = { type = 'int', min = 2, unit = 'ticks' },
            x = { type = 'vec3', default = { x = 1, y = 2, z = 3 } }, w = { type = 'colour' },
            v = { type = 'enum', choices = { 'a', 'b' }, default = 'b' }, u = { type = 'entity' },
            t = { type = 'sound', default = 'builtin:jump' },
            s = { type = 'list', of = { type = 'vec2' }, default = { { 1, 2 } } } })")});
        COMPARE_TEXT(messagesOf(registry->problems()), "");
        const ComponentType& type = *registry->find("Test");
        std::string names;
        ValueList defaults;
        for (const Field& field : type.fields) {
            names += field.name;
            defaults.push_back(field.defaultValue);
        }
        COMPARE_TEXT(names, "zyxwvuts");
        defaults.erase(defaults.begin() + 3);
        QCOMPARE(Value(defaults),
                 json(R"([true, 2, [1, 2, 3], "b", "", "builtin:jump", [[1, 2]]])"));
        COMPARE_TEXT(type.help, "Helps.");
        COMPARE_TEXT(type.fields[1].notes.unit, "ticks");
        QVERIFY(type.script->assets.contains({"builtin:jump", AssetKind::Sound}));
    }

    void aBadDescriptionNamesItsLine_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* members, const char* said) {
            QTest::newRow(members) << members << said;
        };
        row("update = = 1", "unexpected symbol");
        row("upate = print", "update");
        row("update = 3", "must be a function");
        row("fields = { speed = 3 }", "must be a table");
        row("fields = { speed = { type = 'float' } }", "number");
        row("fields = { speed = { type = 'number', defualt = 1 } }", "Did you mean");
        row("fields = { speed = { type = 'number', default = 'fast' } }", "must be a number");
        row("fields = { speed = { type = 'int', min = 2, max = 1 } }", "above");
        row("fields = { mood = { type = 'enum' } }", "choices");
        row("fields = { rows = { type = 'list', of = { type = 'list' } } }", "within a list");
        row("help = math.random()", "in a callback");
    }
    void aBadDescriptionNamesItsLine() {
        QFETCH(QString, members);
        QFETCH(QString, said);
        const RegistryPtr registry = registryOf({scriptWith(members.toStdString())});
        QVERIFY(!registry->find("Test"));
        const Problem& problem = registry->problems().at(0);
        QVERIFY2(QString::fromStdString(problem.message).contains(said), problem.message.c_str());
        QCOMPARE(problem.line, 2);
    }

    void aNameIsTakenOnce() {
        const RegistryPtr registry =
            registryOf({scriptWith(""), scriptWith(""), "return { name = 'Gravity' }"});
        QCOMPARE(registry->problems().size(), 2U);
        COMPARE_TEXT(registry->find("Test")->script->file, "1.lua");
        QVERIFY(!registry->find("Gravity")->script);
    }

    void aLaterBuiltinGivesItsNameUpAndGoesOnWorking() {
        std::vector<ComponentType> builtins = builtinComponents();
        builtins.push_back({.name = "Magnet", .fields = {{.name = "pull"}}});
        const RegistryPtr registry =
            registryWith({{"a.lua", "return { name = 'Magnet' }"}}, {}, {}, builtins);
        const std::map<std::string, Document> prefabs{
            {"builtin:magnet",
             withEntities(R"({"id": "root", "components": {"Magnet": {"pull": 2}}})",
                          DocumentKind::Prefab)}};
        const Compiled result = compileWithBuiltins(
            withEntities(
                R"({"id": "new", "prefab": "builtin:magnet"}, {"id": "old", "components": {"Magnet": {}}})"),
            registry, prefabs);
        COMPARE_TEXT(messagesOf(result.problems), "");
        const Level& level = *result.level;
        QVERIFY(registry->find("Magnet")->script);
        QVERIFY(level.start.has(level.find("old")->entity, "Magnet"));
        QVERIFY(level.start.has(level.find("new")->entity, "builtin:Magnet"));
        QVERIFY(!level.start.has(level.find("new")->entity, "Magnet"));
    }

    void aProjectHasItsScriptsAndWhatTheyName() {
        const Scratch folder;
        const AssetPaths paths = sourcePaths(folder.path());
        QVERIFY(registryAt(paths) == builtinRegistry());
        folder.write("scripts/types.lua", "---@meta\nworld = {}");
        folder.write(
            "scripts/traps/test.lua",
            updating("world:spawn('gem.prefab.json', 0, 0) world:playSound('builtin:collect')"));
        const Path file = folder.write("a.level.json", writeDocument(room().document()));
        QCOMPARE(trialErrors(must(loadLevel(file, paths)).level).size(), 1U);
        QVERIFY(registryAt(paths) == registryAt(paths));

        folder.write("gem.prefab.json",
                     writeDocument(withEntities(R"({"id": "root"})", DocumentKind::Prefab)));
        const LoadedLevel loaded = must(loadLevel(file, paths));
        COMPARE_TEXT(messagesOf(loaded.problems), "");
        QVERIFY(trialErrors(loaded.level).empty());
        QVERIFY(std::ranges::count(loaded.assets, "builtin:collect", &AssetUse::reference) == 1);
    }

    void aSoundOrPrefabThatIsNotThereIsAWarningAtItsLine() {
        const RegistryPtr registry = registryOf(
            {updating("world:playSound('builtin:jump') world:playSound('builtin:' .. 'door')\n"
                      "world:playSound('boing.wav') -- world:playSound('old.wav')\n"
                      "world:spawn('builtin:jump', 1, 1)")});
        QVERIFY(registry->find("Test"));
        const Problems& problems = registry->problems();
        QCOMPARE(problems.size(), 2U);
        QVERIFY(!hasErrors(problems));
        COMPARE_TEXT(problems[0].message, "There is no sound \"boing.wav\".");
        QCOMPARE(problems[0].line, 4);
        COMPARE_TEXT(problems[1].message, "There is no prefab \"builtin:jump\".");
    }

    void aBrokenScriptStopsOnlyItsOwnLevelsAndLosesNoValues() {
        const Scratch folder;
        const AssetPaths paths = sourcePaths(folder.path());
        const Path script = folder.write("scripts/test.lua", updating("if then"));
        const std::string text = writeDocument(room(R"({"Test": {"speed": 4}})").document());
        const LoadedLevel user = must(loadLevel(folder.write("a.level.json", text), paths));
        const auto error = std::ranges::find(user.problems, Severity::Error, &Problem::severity);
        QVERIFY(error != user.problems.end());
        QCOMPARE(error->file, script.string());
        QCOMPARE(error->line, 3);
        COMPARE_TEXT(error->entity, "it");
        QCOMPARE(writeDocument(user.document), text);

        Problems others =
            must(loadLevel(folder.write("b.level.json", writeDocument(room("{}").document())),
                           paths))
                .problems;
        QVERIFY(!hasErrors(others));
        countMissingAsErrors(others);
        QVERIFY(hasErrors(others));
    }
};

const Registered<LoadingTest> registered;

} // namespace
} // namespace gantry::test

#include "loading_test.moc"
