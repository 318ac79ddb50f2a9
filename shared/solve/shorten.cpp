#include "shared/solve/shorten.h"

#include "shared/solve/measures.h"

namespace gantry::solver {
namespace {

constexpr std::int64_t mostEffort = 1'500'000'000;
/// From each step, this many of the longest loops are tried.
constexpr int triesPerStep = 3;

Vec2 playerIn(const World& world) {
    return centreOf(world, world.first<PlayerController>());
}

/// Where the player is before each step.
std::vector<Vec2> placesOn(std::span<const Step> route, World world, Runner& runner) {
    std::vector<Vec2> places;
    for (const Step step : route) {
        places.push_back(playerIn(world));
        runner.play(world, step);
    }
    return places;
}

/// Whether the steps still win from `world`. It gives up once the player is far from `places`.
bool stillWins(std::span<const Step> steps, std::span<const Vec2> places, World world,
               Runner& runner) {
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (directDistance(playerIn(world), places[index]) > 4 * perCell) {
            return false;
        }
        for (int tick = 0; tick < steps[index].ticks; ++tick) {
            runner.tick(world, steps[index].at(tick));
            if (hasDied(world) || world.progress().outcome == Outcome::Won) {
                return !hasDied(world);
            }
        }
    }
    return false;
}

} // namespace

std::vector<Step> shortened(std::vector<Step> route, const World& start, Runner& runner,
                            const std::stop_token& stop) {
    std::vector<Vec2> places = placesOn(route, start, runner);
    World world = start;
    std::int64_t effort = 0;
    for (std::size_t from = 0; from < route.size(); ++from) {
        int tries = 0;
        for (std::size_t to = route.size() - 1; to > from && tries < triesPerStep; --to) {
            effort += runner.takeEffort();
            if (effort > mostEffort || stop.stop_requested()) {
                return route;
            }
            if (directDistance(playerIn(world), places[to]) > perCell / 2) {
                continue;
            }
            ++tries;
            if (stillWins(std::span(route).subspan(to), std::span(places).subspan(to), world,
                          runner)) {
                const auto cut = [&](auto& list) {
                    list.erase(list.begin() + static_cast<std::ptrdiff_t>(from),
                               list.begin() + static_cast<std::ptrdiff_t>(to));
                };
                cut(route);
                cut(places);
                break;
            }
        }
        runner.play(world, route[from]);
    }
    return route;
}

} // namespace gantry::solver
