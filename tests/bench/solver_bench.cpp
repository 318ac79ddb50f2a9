#include "shared/format/document_file.h"
#include "shared/project/project.h"
#include "shared/sim/compile.h"
#include "shared/solve/solver.h"

#include <benchmark/benchmark.h>

namespace gantry {
namespace {

/// Gaps, hazards and ledges, in one frame of the camera.
constexpr const char* oneScreen = R"({"format": "gantry-level", "version": 1,
  "layers": [{"id": "ground", "kind": "terrain", "blocks": [{"origin": [0, 0], "rows": [
    "###......--.....#.......",
    "......................##",
    "........................",
    "........................",
    "...................###..",
    "........................",
    "..............#.........",
    "..............#.........",
    "###.....##^^^^#^^^^^^^^^"]}]}],
  "entities": [
    {"id": "hero", "prefab": "builtin:player", "components": {"Transform": {"position": [1.5, 1.75, 0]}}},
    {"id": "exit", "prefab": "builtin:goal", "components": {"Transform": {"position": [1, 10, 0]}}}]})";

/// On as many threads as the benchmark's argument says.
void solveLevel(benchmark::State& state, const SourceText& source) {
    const Path root(GANTRY_SOURCE_DIR);
    const Document document = readDocument(source, DocumentKind::Level).value().document;
    Prefabs prefabs = prefabsAt(AssetPaths(root / "levels/platformer", root / "assets"));
    const auto level = compile(document, ResolvedLevel(document, prefabs), prefabs).level;
    for ([[maybe_unused]] auto step : state) {
        const Solution solution = solve(level, {.threads = static_cast<int>(state.range(0))});
        if (!solution.isFound()) {
            state.SkipWithError(summaryOf(solution).c_str());
            break;
        }
        state.counters["nodes"] = static_cast<double>(solution.nodes);
        state.counters["ticks"] = solution.route.length();
    }
}

void solveOneScreen(benchmark::State& state) {
    solveLevel(state, SourceText("one screen", oneScreen));
}

void solveSample(benchmark::State& state, const std::string& name) {
    const Path levels = Path(GANTRY_SOURCE_DIR) / "levels/platformer/levels";
    solveLevel(state, SourceText::read(levels / (name + ".level.json")).value());
}

/// The search is deterministic, so once is enough. The CPU column is that of all threads.
void once(benchmark::internal::Benchmark* measure) {
    measure->Arg(1)->Arg(2);
    measure->Iterations(1)->MeasureProcessCPUTime()->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(solveOneScreen)->Name("solve/one-screen")->Apply(once);

const bool registered = [] {
    for (const std::string name : {"docking-arm", "loading-bay", "upper-deck", "lift-shaft",
                                   "security-wing", "crystal-mine"}) {
        benchmark::RegisterBenchmark(("solve/" + name).c_str(), solveSample, name)->Apply(once);
    }
    return true;
}();

} // namespace
} // namespace gantry
