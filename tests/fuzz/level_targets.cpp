#include "shared/format/document_stream.h"
#include "shared/play/check.h"
#include "shared/play/session.h"
#include "tests/fuzz/targets.h"
#include "tests/support/quick_write.h"
#include "tests/support/scratch.h"

namespace gantry::fuzz {
namespace {

/// The fixture's own, so that the input is also the base of a variant and can come to nest itself.
constexpr const char* fuzzedPrefab = "prefabs/robot.prefab.json";

constexpr const char* prefabsStage = R"({"format": "gantry-level", "version": 1,
  "layers": [{"id": "floor", "blocks": [{"origin": [-4, -2], "rows": ["#...R####H"]}]}],
  "entities": [
    {"id": "hero", "prefab": "builtin:player"},
    {"id": "one", "prefab": "prefabs/robot.prefab.json", "overrides": {"hand": {"Model": null}}},
    {"id": "variant", "prefab": "prefabs/tall-robot.prefab.json", "parent": "one"},
    {"id": "nest", "components": {"Spawner": {"prefab": "prefabs/robot.prefab.json"}}}]})";

/// Reading each file once keeps the fuzzer's time for its input.
Prefabs prefabsWith(const Document* fuzzed) {
    static const RegistryPtr registry = registryAt(fixturePaths());
    return {registry, [fuzzed](const std::string& reference) -> Result<Document> {
                static std::map<std::string, Document> known;
                if (fuzzed && reference == fuzzedPrefab) {
                    return *fuzzed;
                }
                if (const auto found = known.find(reference); found != known.end()) {
                    return found->second;
                }
                return loadPrefab(fixturePaths(), reference).map([&](const Document& read) {
                    return known[reference] = read;
                });
            }};
}

void play(const Document& level, const SourceText& source, Prefabs prefabs) {
    static const Inputs inputs =
        test::must(Inputs::parse("4 right fire, 4 right jump, 2 grab up, 2 left, 2 grab down"));
    Compiled compiled = compileAndCheck(level, {level, prefabs}, prefabs, fixturePaths());
    locateProblems(source, compiled.problems);
    Session session(compiled.level);
    session.playUntil(inputs.length(), inputs);
    std::ignore = session.drawList();
    std::ignore = session.view({640, 360});
}

/// Reads it both as a text and as a file, which has a quicker scanner of its own.
Result<ReadDocument> readBothWays(const SourceText& source, std::string_view bytes,
                                  DocumentKind kind) {
    static const test::Scratch scratch;
    auto read = readDocument(source, kind);
    const auto streamed = loadDocument(test::quickWrite(scratch / "streamed", bytes), kind);
    require(read.has_value() == streamed.has_value(), "a file is taken if its text is");
    if (read) {
        require(writeDocument(read->document) == writeDocument(streamed->document),
                "a file gives what its text does");
        requireRoundTrip(read->document);
    }
    return read;
}

Document documentOf(const std::string& text, DocumentKind kind) {
    return test::must(readDocument({"seed", text}, kind)).document;
}

/// A few entities at a time, with a player among them, since a small input runs more often.
void addExcerpts(const Document& whole, Texts& seeds) {
    constexpr std::size_t entitiesEach = 4;
    Document part;
    part.layers.push_back({.id = "floor"});
    for (const auto& [id, entity] : whole.entities) {
        EntityRecord& copy = part.entities[id] = entity;
        const auto x = static_cast<int>(part.entities.size());
        copy.components.recordAt("Transform").set("position", ValueList{x, 2, 0});
        part.terrain["floor"].set({x, 0}, Cell::Solid);
        if (part.entities.size() == entitiesEach) {
            const Record place{{"position", ValueList{2, 2, 0}}};
            part.entities["target"] = {.prefab = "builtin:player",
                                       .components = {{"Transform", place}}};
            seeds.push_back(writeDocument(part));
            part.entities.clear();
        }
    }
}

} // namespace

bool runLevel(std::string_view bytes) {
    const SourceText source("a.level.json", std::string(bytes));
    const auto read = readBothWays(source, bytes, DocumentKind::Level);
    if (read) {
        play(read->document, source, prefabsWith(nullptr));
    }
    return read.has_value();
}

bool runPrefab(std::string_view bytes) {
    static const SourceText source("stage.level.json", prefabsStage);
    static const Document stage = documentOf(prefabsStage, DocumentKind::Level);
    const auto read = readBothWays({fuzzedPrefab, std::string(bytes)}, bytes, DocumentKind::Prefab);
    if (read) {
        play(stage, source, prefabsWith(&read->document));
    }
    return read.has_value();
}

Texts levelSeeds() {
    Texts seeds = textsIn("levels/empty", ".level.json");
    for (const std::string& text : textsIn(fixturePaths().projectRoot(), ".level.json")) {
        const Document level = documentOf(text, DocumentKind::Level);
        if (constexpr std::size_t few = 10; level.entities.size() < few) {
            seeds.push_back(text);
        } else {
            addExcerpts(level, seeds);
        }
    }
    return seeds;
}

Texts prefabSeeds() {
    Texts seeds;
    for (const Path& folder : {fixturePaths().projectRoot(), Path("assets"), Path("levels")}) {
        std::ranges::move(textsIn(folder, ".prefab.json"), std::back_inserter(seeds));
    }
    return seeds;
}

} // namespace gantry::fuzz
