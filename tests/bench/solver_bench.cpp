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

void solveOnTwoThreads(benchmark::State& state, const SourceText& source) {
    const Path root(GANTRY_SOURCE_DIR);
    const Document document = readDocument(source, DocumentKind::Level).value().document;
    Prefabs prefabs = prefabsAt(AssetPaths(root / "levels/platformer", root / "assets"));
    const auto level = compile(document, ResolvedLevel(document, prefabs), prefabs).level;
    for ([[maybe_unused]] auto step : state) {
        const Solution solution = solve(level, {.threads = 2});
        if (!solution.isFound()) {
            state.SkipWithError(summaryOf(solution).c_str());
            break;
        }
        state.counters["nodes"] = static_cast<double>(solution.nodes);
        state.counters["ticks"] = solution.route.length();
    }
}

void solveOneScreen(benchmark::State& state) {
    solveOnTwoThreads(state, SourceText("one screen", oneScreen));
}

void solveSample(benchmark::State& state, const std::string& name) {
    const Path levels = Path(GANTRY_SOURCE_DIR) / "levels/platformer/levels";
    solveOnTwoThreads(state, SourceText::read(levels / (name + ".level.json")).value());
}

/// The search is deterministic, so once is enough. The CPU column is that of both threads.
void once(benchmark::internal::Benchmark* measure) {
    measure->Iterations(1)->MeasureProcessCPUTime()->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(solveOneScreen)->Apply(once);
BENCHMARK_CAPTURE(solveSample, loadingBay, "loading-bay")->Apply(once);
BENCHMARK_CAPTURE(solveSample, crystalMine, "crystal-mine")->Apply(once);
BENCHMARK_CAPTURE(solveSample, upperDeck, "upper-deck")->Apply(once);

} // namespace
} // namespace gantry
