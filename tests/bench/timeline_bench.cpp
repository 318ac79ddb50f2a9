#include "shared/components/player_controller.h"
#include "shared/time/timeline.h"
#include "tests/bench/sample_levels.h"

#include <benchmark/benchmark.h>
#include <malloc.h>

#include <ctime>

namespace gantry {
namespace {

constexpr int tenMinutes = 10 * 60 * ticksPerSecond;
constexpr int halfTrail = 5 * ticksPerSecond;

/// A sample level and ten minutes in it: most of its winning run, and then running and jumping back
/// and forth with lives to spare.
struct LongRun : test::SampleLevel {
    LongRun(const char* project, const std::string& name) : SampleLevel(project, name) {
        replay.carried.lives = Carried::maxLives;
        replay.inputs.resize(replay.inputs.length() * 3 / 4);
        while (replay.inputs.length() < tenMinutes) {
            for (const Button way : {Button::Left, Button::Right}) {
                replay.inputs.append({way}, 11);
                replay.inputs.append({way, Button::Jump}, 9);
            }
        }
    }

    Timeline played() {
        Timeline timeline(level(), replay.carried, replay.inputs);
        timeline.seek(tenMinutes);
        return timeline;
    }
};

std::vector<EntityId> playerOf(const Level& level) {
    const auto isPlayer = [&](const LevelEntity& entry) {
        return !entry.isScenery && level.start.has<PlayerController>(entry.entity);
    };
    return {std::ranges::find_if(level.entities, isPlayer)->id};
}

double processorSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// Times `work` at ticks all over the run, after an untimed `prepare`, and reports the worst too.
template <class Prepare, class Work>
void atManyTicks(benchmark::State& state, const Timeline& run, Prepare prepare, Work work) {
    Random random(1);
    double worst = 0;
    for ([[maybe_unused]] auto step : state) {
        const auto tick = static_cast<int>(random.next() % run.length());
        Timeline timeline = run;
        prepare(timeline, tick);
        const double start = processorSeconds();
        work(timeline, tick);
        const double took = processorSeconds() - start;
        state.SetIterationTime(took);
        worst = std::max(worst, took);
    }
    state.counters["worst_ms"] = worst * 1000;
}

void goTo(Timeline& timeline, int tick) {
    timeline.seek(tick);
}

void scrub(benchmark::State& state, LongRun& run) {
    const std::size_t before = mallinfo2().uordblks;
    const Timeline played = run.played();
    state.counters["history_MB"] = static_cast<double>(mallinfo2().uordblks - before) / 1e6;
    state.counters["ticks"] = played.tick();
    atManyTicks(state, played, [](Timeline&, int) {}, goTo);
}

void playerTrail(benchmark::State& state, LongRun& run) {
    atManyTicks(state, run.played(), goTo, [&](const Timeline& timeline, int tick) {
        benchmark::DoNotOptimize(timeline.playerTrail(tick - halfTrail, tick + halfTrail));
    });
}

/// Of a selected body, for which all ten seconds are played again.
void bodyTrail(benchmark::State& state, LongRun& run) {
    const Timeline played = run.played();
    const auto player = playerOf(played.session().level());
    atManyTicks(state, played, goTo, [&](const Timeline& timeline, int tick) {
        benchmark::DoNotOptimize(timeline.trails(player, tick - halfTrail, tick + halfTrail));
    });
}

/// One step of a drag during a pause: compiling, playing five seconds again, and the trail.
void editAndTrail(benchmark::State& state, LongRun& run) {
    atManyTicks(state, run.played(), goTo, [&](Timeline& timeline, int tick) {
        timeline.playAgain(run.level(), halfTrail);
        benchmark::DoNotOptimize(timeline.playerTrail(tick - halfTrail, tick + halfTrail));
    });
}

const bool registered = [] {
    for (const auto& [title, measure] : {std::pair{"scrub", &scrub},
                                         {"playerTrail", &playerTrail},
                                         {"bodyTrail", &bodyTrail},
                                         {"editAndTrail", &editAndTrail}}) {
        for (auto* made : test::forEachSample(title, measure)) {
            made->UseManualTime()->Iterations(100)->Unit(benchmark::kMillisecond);
        }
    }
    return true;
}();

} // namespace

} // namespace gantry
