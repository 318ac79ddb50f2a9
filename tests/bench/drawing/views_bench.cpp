// The renderer alone, with no window, on views that are harder than a game's.

#include "tests/render/host.h"

#include <benchmark/benchmark.h>

#include <cmath>

namespace gantry::test {
namespace {

/// Caverns that fill a view 2,000 cells tall. Near the origin they are a floor under open sky.
Terrain caverns() {
    Terrain terrain;
    for (int y = -1000; y < 1000; ++y) {
        for (int x = -1800; x < 1800; ++x) {
            if (std::sin(x * 0.02) * 0.5 - std::sin((y + 3) * 0.05) > 0) {
                terrain.set({x, y}, Cell::Solid);
            }
        }
    }
    return terrain;
}

/// Wall panels of `builtin:station` that fill a view 85 cells tall.
ArtGrid panels() {
    ArtGrid cells;
    for (int y = -50; y < 50; ++y) {
        for (int x = -90; x < 90; ++x) {
            cells.set({x, y}, TileStack{{1, static_cast<std::uint8_t>((x * x + y * y) % 12)}});
        }
    }
    return cells;
}

/// The caverns and a row of the built-in models, some of them behind the plane of play.
void view(benchmark::State& state, float height, Quality quality, bool hasArt) {
    static const Terrain terrain = caverns();
    static const ArtGrid tiles = panels();
    const Layer wall{.kind = "art", .depth = -1, .art = {.tilesets = {"builtin:station"}}};
    AssetStore assets{AssetPaths({})};
    const std::vector<std::string> references = assets.paths().list(AssetKind::Model);
    DrawList list{.terrain = {{&terrain}}};
    for (int x = -10; x < 10; ++x) {
        list.models.push_back({references.at(list.models.size() % references.size()),
                               {.position = {x, 0, x % 3 == 0 ? 0 : -4}}});
    }
    if (hasArt) {
        list.art.push_back({&wall, &tiles});
    }
    Host host(assets, View{}.size);
    const auto draw = [&] {
        host.renderer().draw(list, {.height = height}, host.framebuffer(), quality);
        glFinish();
    };
    draw();
    while (state.KeepRunning()) {
        draw();
    }
}

void add(const char* name, float height, Quality quality, bool hasArt = false) {
    benchmark::RegisterBenchmark(name, view, height, quality, hasArt)
        ->Iterations(10)
        ->Unit(benchmark::kMillisecond);
}

} // namespace
} // namespace gantry::test

int main(int argc, char** argv) {
    using gantry::Quality;
    using gantry::test::add;
    add("14 cells tall, fast", 14, Quality::Fast);
    add("14 cells tall, full quality", 14, Quality::Full);
    add("14 cells tall with an art layer, fast", 14, Quality::Fast, true);
    add("85 cells tall, fast", 85, Quality::Fast);
    add("2,000 cells tall, fast", 2000, Quality::Fast);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
