#include "tests/compatibility/schema_walk.h"
#include "tests/compatibility/stored_files.h"
#include "tests/compatibility/validator.h"
#include "tests/runtime/programs.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

#include <set>

namespace gantry::test {
namespace {

const Schema& publishedSchema(const FileKind& kind) {
    static std::map<std::string_view, Schema> made;
    if (!made.contains(kind.name)) {
        made[kind.name] = kind.schema(sourcePaths());
    }
    return made.at(kind.name);
}

std::string faultOf(const FileKind& kind, const Value& content) {
    static std::map<std::string_view, Validator> made;
    if (!made.contains(kind.name)) {
        made[kind.name] = validatorFor(publishedSchema(kind));
    }
    return made.at(kind.name)(content);
}

/// The first value of the frozen files that has each label, for experiments on copies of its file.
struct Site {
    std::string label;
    const Record* keywords;
    StoredFile file;
    std::size_t spot;

    Value edited(const std::function<void(Value&)>& edit) const {
        Value content = file.content;
        edit(*spotsIn(content, *file.kind, publishedSchema(*file.kind))[spot].value);
        return content;
    }
    Value with(const Value& value) const {
        return edited([&](Value& old) { old = value; });
    }
    bool isReadQuietly(const Value& content) const {
        const auto reopened = reopen(*file.kind, content);
        return reopened && reopened->warnings.empty();
    }
};

/// Components are left out, since one description drives both their checks and their schemas.
std::vector<Site> sites() {
    std::vector<Site> all;
    std::set<std::string> seen;
    for (StoredFile& file : storedFilesIn(versionOne())) {
        if (!hasReader(*file.kind) || file.name.find("unknown") != std::string::npos) {
            continue;
        }
        const auto spots = spotsIn(file.content, *file.kind, publishedSchema(*file.kind));
        for (std::size_t spot = 0; spot < spots.size(); ++spot) {
            const auto& [label, keywords, value] = spots[spot];
            if (keywords && std::islower(label.front()) != 0 && seen.insert(label).second) {
                all.push_back({label, keywords, file, spot});
            }
        }
    }
    return all;
}

/// Values that the keywords allow, and others that they just fail to.
std::pair<ValueList, ValueList> bordersOf(const Record& keywords) {
    if (const Value* names = keywords.find("enum")) {
        return {*names->as<ValueList>(), {"nonsense"}};
    }
    if (const Value* min = keywords.find("minimum")) {
        const Value& max = *keywords.find("maximum");
        return {{*min, max}, {min->number().value_or(0) - 1, max.number().value_or(0) + 1}};
    }
    return {{}, keywords.contains("pattern") ? ValueList{"nonsense"} : ValueList()};
}

class SchemasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePublishedSchemasAreUpToDate() {
        const Path folder = Path(GANTRY_SOURCE_DIR) / "docs/schemas";
        for (const FileKind& kind : fileKinds()) {
            const Path file = folder / fmt::format("{}.schema.json", kind.name);
            const std::string text = writeSchema(publishedSchema(kind));
            if (qEnvironmentVariableIsSet("GANTRY_UPDATE_DOCS")) {
                must(writeFileAtomically(file, text));
            }
            QVERIFY2(readFile(file) == text,
                     "Run this test with GANTRY_UPDATE_DOCS=1 to refresh docs/schemas.");
            QVERIFY(record(text) == publishedSchema(kind).keywords);
        }
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder), {}),
                 std::ssize(fileKinds()));
    }

    void everySampleAndBuiltinFileIsValidAndEachOfItsKeysIsDescribed() {
        for (const char* folder : {"levels", "assets/prefabs", "assets/tilesets"}) {
            auto files = storedFilesIn(Path(GANTRY_SOURCE_DIR) / folder);
            QVERIFY(!files.empty());
            for (auto& [name, kind, content] : files) {
                COMPARE_TEXT(name + faultOf(*kind, content), name);
                for (const Spot& spot : spotsIn(content, *kind, publishedSchema(*kind))) {
                    QVERIFY2(spot.keywords, spot.label.c_str());
                }
            }
        }
    }

    void filesOfVersionOneAreValid() {
        for (const auto& [name, kind, content] : storedFilesIn(versionOne())) {
            COMPARE_TEXT(name + faultOf(*kind, content), name);
        }
    }

    void aWrongFileFailsAtItsFault_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("place");
        const auto row = [](const char* kind, QString keys, const char* place) {
            QTest::addRow("%s %s", kind, qPrintable(keys))
                << kind << keys.replace('\'', '"') << place;
        };
        const auto component = [&](const QString& text, const char* place) {
            row("level", "'entities': [{'id': 'a', 'components': {" + text + "}}]", place);
        };
        component("'Gravity': {'weight': -1}", "[Gravity][weight]");
        component("'Gravity': {'weight': '1'}", "[Gravity][weight]");
        component("'Walker': {'jumpHold': 1.5}", "[Walker][jumpHold]");
        component("'Facing': {'direction': 'up'}", "[Facing][direction]");
        component("'Transform': {'position': [1]}", "[Transform][position]");
        component("'Light': {'colour': 'red'}", "[Light][colour]");
        component("'Phases': {'phases': [{'move': 'dance'}]}", "[phases][0][move]");
        component("'Unheard': 3", "[Unheard]");
        row("level", "'entities': [{'name': 'No id'}]", "[entities][0]");
        row("level", "'theme': 'staton'", "[theme]");
        row("prefab", "'entities': [{'id': 'a', 'overrides': {'b': {'Goal': {'size': 1}}}}]",
            "[b][Goal][size]");
        row("component", "'component': 'Gravity', 'values': {'weight': true}", "[values][weight]");
        row("project", "'levels': 'a.level.json'", "[levels]");
        row("tileset", "'tileSize': [8, 8], 'image': 'a.png', 'columns': 1", "<root>");
        row("sheet", "'image': 'a.png', 'frameSize': [8, 8], 'frames': []", "[frames]");
        row("theme", "'tileset': 'a', 'tiles': [{'id': 0, 'joins': '... ... ...'}]", "[joins]");
        row("replay", "'inputs': '1', 'path': [[0, 1]]", "[path][0]");
        row("import", "'pixelsPerUnit': 16, 'objects': [7]", "[objects][0]");
        row("model-import", "'facing': '+y'", "[facing]");
        row("progress", "'reached': {'a': {'lives': 0}}", "[a][lives]");
        row("options", "'jump': {'keys': ['Escape']}", "[jump][keys][0]");
        row("editor-preferences", "'shortcuts': {'play': 'F5'}", "[shortcuts][play]");
    }

    void aWrongFileFailsAtItsFault() {
        QFETCH(QString, kind);
        QFETCH(QString, keys);
        QFETCH(QString, place);
        const QString text = R"({"format": "gantry-%1", "version": 1, %2})";
        const std::string fault =
            faultOf(*fileKindNamed(kind.toStdString()), json(text.arg(kind, keys).toStdString()));
        QVERIFY2(fault.find(place.toStdString() + ": ") != std::string::npos, fault.c_str());
    }

    void readersAndSchemasAgreeOnEveryLimitAndName() {
        // What these may be also depends on the values around them.
        const std::set<std::string> bound{
            "a-layer.kind",       "a-layer.blocks[].origin[]", "a-layer.tileBlocks[].origin[]",
            "replay.hashes[][0]", "replay.path[][0]",          "sheet.clips[].from",
            "sheet.clips[].to"};
        QStringList disputes;
        int trials = 0;
        for (const Site& site : sites()) {
            const auto judge = [&](const Value& value, bool isRight) {
                const Value content = site.with(value);
                if (site.isReadQuietly(content) != isRight ||
                    faultOf(*site.file.kind, content).empty() != isRight) {
                    disputes << QString::fromStdString(site.label + " = " + toJson(value));
                }
                ++trials;
            };
            const auto [right, wrong] = bordersOf(*site.keywords);
            std::ranges::for_each(wrong, [&](const Value& value) { judge(value, false); });
            if (!bound.contains(site.label)) {
                std::ranges::for_each(right, [&](const Value& value) { judge(value, true); });
            }
        }
        QCOMPARE(disputes.join(", "), "");
        QVERIFY(trials > 400);
    }

    void leavingOutAKeyMeansItsDefaultOrIsRefusedIfItIsRequired() {
        QStringList disputes;
        int trials = 0;
        for (const Site& site : sites()) {
            const Record* keys = site.keywords->findRecord("properties");
            const Value* required = site.keywords->find("required");
            const FileKind& kind = *site.file.kind;
            for (const auto& [name, key] : keys ? *keys : Record()) {
                const auto erase = [&, name = name](Value& in) { in.as<Record>()->erase(name); };
                const Value* usual = key.as<Record>()->find("default");
                const auto set = [&, name = name](Value& in) {
                    in.as<Record>()->set(name, *usual);
                };
                bool agrees = true;
                if (required && std::ranges::count(*required->as<ValueList>(), Value(name)) > 0) {
                    // What is shared is judged where it is used.
                    agrees = !reopen(kind, site.edited(erase)) || name == "component";
                } else if (usual && kind.name != "level" && kind.name != "prefab") {
                    // Those two save a default that was spelt out.
                    agrees = must(reopen(kind, site.edited(erase))).saved ==
                             must(reopen(kind, site.edited(set))).saved;
                    ++trials;
                }
                if (!agrees) {
                    disputes << QString::fromStdString(site.label + "." + name);
                }
            }
        }
        QCOMPARE(disputes.join(", "), "");
        QVERIFY(trials > 40);
    }

    void aSchemaKeyIsKeptWithoutAWarning() {
        for (auto& [name, kind, content] : storedFilesIn(versionOne())) {
            if (!hasReader(*kind)) {
                continue;
            }
            const std::string before = messagesOf(must(reopen(*kind, content)).warnings);
            content.as<Record>()->set("$schema", "../schemas/a.schema.json");
            const Reopened after = must(reopen(*kind, content));
            COMPARE_TEXT(name + messagesOf(after.warnings), name + before);
            QVERIFY2(after.saved == content, name.c_str());
        }
    }

    void theCommandAddsAProjectsScriptsAndFiles() {
        const Finished plain = cli({"schema", "level"});
        QCOMPARE(plain.status, 0);
        QVERIFY(plain.out.toStdString() == writeSchema(publishedSchema(*fileKindNamed("level"))));

        const Finished own = cli({"schema", "level", versionOne() / "game"});
        QVERIFY(own.out.contains("prefabs/robot.prefab.json"));
        const Value level = json(R"({"format": "gantry-level", "version": 1,
            "entities": [{"id": "a", "components": {"Bob": {"mood": "bored"}}}]})");
        COMPARE_TEXT(faultOf(*fileKindNamed("level"), level), "");
        QVERIFY(validatorFor({record(own.out.toStdString())})(level).find("[Bob][mood]") !=
                std::string::npos);

        const Finished wrong = cli({"schema", "levle"});
        QCOMPARE(wrong.status, 2);
        QVERIFY(wrong.err.contains("Did you mean \"level\"?"));
    }
};

const Registered<SchemasTest> registered;

} // namespace
} // namespace gantry::test

#include "schemas_test.moc"
