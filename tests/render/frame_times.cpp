// Prints the frame times in docs/rendering.md. It measures, and asserts nothing.

#include "tests/render/host.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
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

double medianMilliseconds(Host& host, const DrawList& list, const View& view, Quality quality) {
    std::array<std::chrono::duration<double, std::milli>, 31> times{};
    for (auto& time : times) {
        const auto start = std::chrono::steady_clock::now();
        host.renderer().draw(list, view, host.framebuffer(), quality);
        glFinish();
        time = std::chrono::steady_clock::now() - start;
    }
    std::ranges::sort(times);
    return times[times.size() / 2].count();
}

void printFrameTimes() {
    AssetStore assets{AssetPaths({})};
    Host host(assets, View{}.size);
    const Terrain terrain = caverns();
    const std::vector<std::string> references = assets.paths().list(AssetKind::Model);
    const DrawList level{.terrain = {{&terrain}}, .models = scenery(references)};
    const auto report = [&](std::string_view name, const DrawList& list, const View& view) {
        const double full = medianMilliseconds(host, list, view, Quality::Full);
        const double fast = medianMilliseconds(host, list, view, Quality::Fast);
        fmt::print("{:<18} fast {:4.0f} ms   full {:4.0f} ms   {} draw calls\n", name, fast, full,
                   host.renderer().stats().drawCalls);
    };
    report("Empty", {}, {});
    report("14 cells tall", level, {.height = 14});
    for (const auto& [theme, backdrop] :
         {std::pair("cavern", "cavern"), {"reactor", "hangar"}, {"none", "space"}}) {
        DrawList themed = level;
        themed.environment = {.theme = theme, .backdrop = backdrop};
        report(fmt::format("{}, {}", theme, backdrop), themed, {.height = 14});
    }
    report("Lights, particles", withEffects(level), {.height = 14});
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
