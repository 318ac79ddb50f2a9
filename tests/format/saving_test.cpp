#include "shared/document/environment.h"
#include "shared/format/document_file.h"
#include "shared/format/project_file.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

constexpr const char* untidy = R"({"entities": [
    {"id": "b", "tag": [1.0], "parent": "a", "components": {"Transform": {"position": [0.1, 2e0, 0]}, "Warp": {"to": 1}, "Goal": null}},
    {"overrides": {"arm": {"Facing": {}}}, "prefab": "p", "name": "\u00e9\n", "id": "a"}],
  "version": 1, "seed": 123456789012345678901234567890, "format": "gantry-level", "name": "N",
  "layers": [{"id": "g", "lit": true, "blocks": [{"origin": [31, -2], "rows": ["H^"]}]},
             {"id": "art", "kind": "tiles", "depth": -1.5, "blocks": "any"}]})";

constexpr const char* canonical = R"({
  "format": "gantry-level",
  "version": 1,
  "name": "N",
  "seed": 123456789012345678901234567890,
  "layers": [
    {
      "id": "g",
      "kind": "terrain",
      "lit": true,
      "blocks": [
        {
          "origin": [0, -2],
          "rows": [
            "...............................H"
          ]
        },
        {
          "origin": [32, -2],
          "rows": [
            "^..............................."
          ]
        }
      ]
    },
    {
      "id": "art",
      "kind": "tiles",
      "depth": -1.5,
      "blocks": "any"
    }
  ],
  "entities": [
    {
      "id": "a",
      "name": "é\n",
      "prefab": "p",
      "overrides": {
        "arm": {
          "Facing": {}
        }
      },
      "components": {}
    },
    {
      "id": "b",
      "parent": "a",
      "tag": [1],
      "components": {
        "Goal": null,
        "Warp": {"to": 1},
        "Transform": {"position": [0.1, 2, 0]}
      }
    }
  ]
}
)";

/// How many lines of the document's text lie between those it starts and ends with in `canonical`.
std::ptrdiff_t linesChangedIn(const Document& document) {
    const QStringList before = QString(canonical).split('\n');
    const QStringList after = QString::fromStdString(writeDocument(document)).split('\n');
    const auto head = std::mismatch(after.begin(), after.end(), before.begin(), before.end());
    const auto tail = std::mismatch(after.rbegin(), after.rend(), before.rbegin(), before.rend());
    return tail.first.base() - head.first;
}

class SavingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savingIsCanonicalAndKeepsWhatItDoesNotKnow() {
        COMPARE_TEXT(writeDocument(levelFrom(untidy)), canonical);
        COMPARE_TEXT(writeDocument(levelFrom(canonical)), canonical);
    }

    void oneChangeIsOneLine() {
        const std::vector<std::function<void(Document&)>> edits{
            [](Document& level) { level.entities["b"].components.recordAt("Warp").set("to", 2); },
            [](Document& level) { level.entities["b"].components.recordAt("Warp").set("at", 2); },
            [](Document& level) { level.entities["b"].components.recordAt("Zip"); },
            [](Document& level) { level.entities["b"].name = "B"; },
            [](Document& level) { level.terrain["g"].set({3, -2}, Cell::Ladder); }};
        for (const auto& edit : edits) {
            Document document = levelFrom(canonical);
            edit(document);
            QCOMPARE(linesChangedIn(document), 1);
        }
    }

    void unknownKeysAreReported() {
        COMPARE_TEXT(
            messagesOf(unknownKeys(levelFrom(canonical))),
            "The file has no key \"seed\"; it is kept but does nothing.\n"
            "The layer \"g\" has no key \"lit\"; it is kept but does nothing.\n"
            "The layer \"art\" is of the unknown kind \"tiles\"; it is kept but does nothing.\n"
            "An entity has no key \"tag\"; it is kept but does nothing.");
    }

    void aLevelsLookIsReadAndSavedInOrderOfName() {
        const Document level = levelFrom(R"({"format": "gantry-level", "version": 1,
            "theme": "cavern", "music": "a.ogg", "brightness": 0.50, "backdrop": "space"})");
        QVERIFY(unknownKeys(level).empty());
        QVERIFY(environmentOf(level) ==
                (Environment{
                    .theme = "cavern", .backdrop = "space", .music = "a.ogg", .brightness = 0.5}));
        QVERIFY(writeDocument(level).find("  \"backdrop\": \"space\",\n  \"brightness\": 0.5,\n"
                                          "  \"music\": \"a.ogg\",\n  \"theme\": \"cavern\",\n") !=
                std::string::npos);
    }

    void aMistakeInALevelsLookIsNamedAndKept() {
        Document level = levelFrom(R"({"format": "gantry-level", "version": 1,
            "theme": "cavren", "lightColour": 3, "brightness": 9, "backdorp": "space"})");
        Problems problems;
        QVERIFY(environmentOf(level, problems) == Environment{.brightness = 4});
        COMPARE_TEXT(messagesOf(problems),
                     "The level's theme must be one of \"station\", \"cavern\", \"reactor\", "
                     "\"none\", not \"cavren\".\n"
                     "The level's lightColour must be a colour such as \"#ff8800\", not a number.\n"
                     "The level's brightness is 9, which is out of range, so 4 is used.");
        COMPARE_TEXT(problems.at(0).remedy, "Did you mean \"cavern\"?");
        COMPARE_TEXT(problems.at(0).field, "theme");
        COMPARE_TEXT(unknownKeys(level).at(0).remedy, "Did you mean \"backdrop\"?");
        QVERIFY(levelFrom(writeDocument(level)).settings == level.settings);
        level.kind = DocumentKind::Prefab;
        QCOMPARE(unknownKeys(level).size(), 4U);
    }

    void unknownKeysOfABlockMoveToItsLayer() {
        const std::string saved =
            writeDocument(levelFrom(R"({"format": "gantry-level", "version": 1,
        "layers": [{"id": "g", "blocks": [{"origin": [1, 2], "note": "pit"}]}]})"));
        QCOMPARE(levelFrom(saved).layers.at(0).unknown,
                 record(R"({"blockKeys": [{"note": "pit", "origin": [1, 2]}]})"));
        COMPARE_TEXT(writeDocument(levelFrom(saved)), saved);
    }

    void cellsAtTheWorldsCornersSurvive() {
        Document document{.layers = {{.id = "g"}}};
        document.terrain["g"].set({-30'000, -30'000}, Cell::Solid);
        document.terrain["g"].set({29'999, 29'999}, Cell::OneWay);
        QVERIFY(levelFrom(writeDocument(document)).cellsOf("g") == document.cellsOf("g"));
    }

    void numbersAreWrittenWithTheFewestDigits() {
        COMPARE_TEXT(toJson(json("[0.10, -0.0, 1E2, 1e-7, 1e300, 18446744073709551615]")),
                     "[0.1, 0, 100, 1e-07, 1e+300, 18446744073709551615]");
    }

    void projectKeepsUnknownKeys() {
        const std::string text = R"({
  "format": "gantry-project",
  "version": 1,
  "name": "Game",
  "level": 3,
  "levels": [
    "a.level.json"
  ]
}
)";
        Problems warnings;
        COMPARE_TEXT(writeProjectFile(must(readProjectFile({"gantry.json", text}, warnings))),
                     text);
        COMPARE_TEXT(formatProblem(warnings.at(0)),
                     "gantry.json:5:3: warning: A project has no key \"level\"; it is kept but "
                     "does nothing. Did you mean \"levels\"?");
    }
};

const Registered<SavingTest> registered;

} // namespace
} // namespace gantry::test

#include "saving_test.moc"
