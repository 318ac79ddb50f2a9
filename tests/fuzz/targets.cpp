#include "tests/fuzz/targets.h"

#include "shared/format/document_file.h"
#include "shared/project/file_walk.h"
#include "tests/support/scratch.h"

namespace gantry::fuzz {

std::span<const Target> targets() {
    static const std::vector<Target> table{
        {"level", runLevel, levelSeeds, {"docs/schemas/level.schema.json"}},
        {"prefab", runPrefab, prefabSeeds, {"docs/schemas/prefab.schema.json"}},
        {"replay", runReplay, replaySeeds, {"shared/replay/replay_file.cpp"}},
        {"inputs", runInputs, inputsSeeds, {"shared/sim/buttons.h"}},
        {"baked", runBaked, bakedSeeds, {}},
        {"tiled",
         [](std::string_view bytes) {
             return runImport(bytes.starts_with('{') ? "map.json" : "map.xml", bytes);
         },
         [] { return textsIn("tests/fuzz/seeds/tiled"); },
         {"editor/import/tiled", "editor/import/map"}},
        {"ldtk",
         [](std::string_view bytes) { return runImport("world.ldtk", bytes); },
         [] { return textsIn("tests/fuzz/seeds/ldtk"); },
         {"editor/import/ldtk", "editor/import/map"}},
        {"aseprite",
         [](std::string_view bytes) { return runImport("tiles.json", bytes); },
         [] { return textsIn("tests/fuzz/seeds/aseprite"); },
         {"editor/import/sprite", "shared/document/sheet_states.cpp"}},
    };
    return table;
}

void require(bool holds, std::string_view promise) {
    if (!holds) {
        throw std::logic_error(std::string("Broken promise: ").append(promise));
    }
}

Texts textsIn(const Path& place, std::string_view ending) {
    const Path whole = Path(GANTRY_SOURCE_DIR) / place;
    if (!is_directory(whole)) {
        return {test::must(readFile(whole))};
    }
    Texts texts;
    for (const std::string& name : filesBelow(whole)) {
        if (name.ends_with(ending)) {
            texts.push_back(test::must(readFile(whole / name)));
        }
    }
    return texts;
}

const AssetPaths& fixturePaths() {
    static const AssetPaths paths(Path(GANTRY_SOURCE_DIR) / "tests/compatibility/version-1/game",
                                  Path(GANTRY_SOURCE_DIR) / "assets");
    return paths;
}

void requireRoundTrip(const Document& document) {
    const std::string saved = writeDocument(document);
    const Document again = test::must(readDocument({"saved", saved}, document.kind)).document;
    require(writeDocument(again) == saved, "saving a saved file changes nothing");
}

} // namespace gantry::fuzz
