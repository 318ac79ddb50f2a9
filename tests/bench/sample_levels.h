#pragma once

#include "shared/format/document_file.h"
#include "shared/project/project.h"
#include "shared/replay/replay_file.h"
#include "shared/sim/compile.h"

#include <benchmark/benchmark.h>

namespace gantry::test {

/// A sample level, and the run that wins it.
struct SampleLevel {
    SampleLevel(const char* project, const std::string& name)
        : root(Path(GANTRY_SOURCE_DIR) / "levels" / project),
          replay(SourceText::read(root / "replays" / (name + ".replay.json"))
                     .and_then(readReplay)
                     .value()),
          document(readDocument(SourceText::read(root / replay.level).value(), DocumentKind::Level)
                       .value()
                       .document),
          prefabs(prefabsAt(AssetPaths(root, Path(GANTRY_SOURCE_DIR) / "assets"))),
          resolved(document, prefabs) {}

    std::shared_ptr<const Level> level() { return compile(document, resolved, prefabs).level; }

    Path root;
    Replay replay;
    Document document;
    Prefabs prefabs;
    ResolvedLevel resolved;
};

/// Registers `measure` as TITLE/LEVEL for each sample level, and gives those benchmarks.
template <class Sample>
std::vector<benchmark::internal::Benchmark*>
forEachSample(const std::string& title, void (*measure)(benchmark::State&, Sample&)) {
    std::vector<benchmark::internal::Benchmark*> made;
    for (const char* game : {"platformer", "shooter"}) {
        const Project project = openProject(Path(GANTRY_SOURCE_DIR) / "levels" / game).value();
        for (const std::string& level : project.file.levels) {
            const std::string name = levelStem(level);
            made.push_back(benchmark::RegisterBenchmark((title + '/' + name).c_str(),
                                                        [=](benchmark::State& state) {
                                                            Sample sample(game, name);
                                                            measure(state, sample);
                                                        }));
        }
    }
    return made;
}

} // namespace gantry::test
