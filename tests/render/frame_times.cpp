// Prints the frame times in docs/rendering.md. It measures, and asserts nothing.

#include "tests/render/host.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <ctime>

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

/// A row of the built-in models, some in the plane of play and some behind it.
std::vector<ModelDraw> scenery(const std::vector<std::string>& references) {
    std::vector<ModelDraw> models;
    for (int x = -10; x < 10; ++x) {
        models.push_back({references.at(models.size() % references.size()),
                          {.position = {x, 0, x % 3 == 0 ? 0 : -4}}});
    }
    return models;
}

/// Sixteen lights and 500 particles, spread over the view.
DrawList withEffects(DrawList list) {
    for (int index = 0; index < 16; ++index) {
        list.lights.push_back({.position = {index - 8, 0, 0}});
    }
    for (int index = 0; index < 500; ++index) {
        list.particles.push_back(
            {.position = {index % 25 - 12, index % 7, 0}, .size = {0.5F, 0.5F}});
    }
    return list;
}

/// Medians, in milliseconds.
struct Timing {
    double elapsed;
    double processor; ///< Summed over threads. Other work on the machine hardly changes it.
};

Timing timeOf(Host& host, const DrawList& list, const View& view, Quality quality) {
    constexpr std::size_t frames = 21;
    std::array<std::chrono::duration<double, std::milli>, frames> elapsed{};
    std::array<double, frames> processor{};
    for (std::size_t frame = 0; frame < frames; ++frame) {
        const auto start = std::chrono::steady_clock::now();
        const std::clock_t used = std::clock();
        host.renderer().draw(list, view, host.framebuffer(), quality);
        glFinish();
        elapsed[frame] = std::chrono::steady_clock::now() - start;
        processor[frame] = static_cast<double>(std::clock() - used) * 1000 / CLOCKS_PER_SEC;
    }
    std::ranges::sort(elapsed);
    std::ranges::sort(processor);
    return {elapsed[frames / 2].count(), processor[frames / 2]};
}

void printFrameTimes() {
    AssetStore assets{AssetPaths({})};
    Host host(assets, View{}.size);
    const Terrain terrain = caverns();
    const std::vector<std::string> references = assets.paths().list(AssetKind::Model);
    const DrawList level{.terrain = {{&terrain}}, .models = scenery(references)};
    const auto report = [&](std::string_view name, const DrawList& list, const View& view) {
        const Timing full = timeOf(host, list, view, Quality::Full);
        const Timing fast = timeOf(host, list, view, Quality::Fast);
        fmt::print("{:<18} fast {:4.0f} ({:4.0f})   full {:4.0f} ({:4.0f})   {} draw calls\n", name,
                   fast.elapsed, fast.processor, full.elapsed, full.processor,
                   host.renderer().stats().drawCalls);
    };
    fmt::print("Milliseconds that pass (and of processor time)\n");
    report("Empty", {}, {});
    report("14 cells tall", level, {.height = 14});
    for (const auto& [theme, backdrop] :
         {std::pair("cavern", "cavern"), {"reactor", "hangar"}, {"none", "space"}}) {
        DrawList themed = level;
        themed.environment = {.theme = theme, .backdrop = backdrop};
        report(fmt::format("{}, {}", theme, backdrop), themed, {.height = 14});
    }
    report("Lights, particles", withEffects(level), {.height = 14});
    const Layer wall{.kind = "art", .depth = -1, .art = {.tilesets = {"builtin:station"}}};
    const ArtGrid tiles = panels();
    DrawList walled = level;
    walled.art = {{&wall, &tiles}};
    report("Art, 14 cells tall", walled, {.height = 14});
    report("Art, 85 cells tall", walled, {.height = 85});
    report("85 cells tall", level, {.height = 85});
    report("2,000 cells tall", level, {.height = 2000});
}

} // namespace
} // namespace gantry::test

int main() {
    try {
        gantry::test::printFrameTimes();
        return 0;
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
