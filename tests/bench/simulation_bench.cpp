#include "shared/components/horizontal_velocity.h"
#include "shared/sim/bodies.h"
#include "shared/sim/simulation.h"
#include "tests/bench/sample_levels.h"
#include "tests/bench/tick_timing.h"
#include "tests/sim/shapes.h"

#include <malloc.h>

// Names are WORK/SIDE/SIZE. Box2D's sides are in box2d/, which is a program of its own.

namespace gantry::test {
namespace {

std::shared_ptr<const Level> levelOf(const Document& document) {
    Prefabs prefabs = prefabsAt(AssetPaths({}, Path(GANTRY_SOURCE_DIR) / "assets"));
    return compile(document, ResolvedLevel(document, prefabs), prefabs).level;
}

int sizeOf(const benchmark::State& state) {
    return static_cast<int>(state.range(0));
}

double bytesInUse() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

void crateTick(benchmark::State& state) {
    const auto level = levelOf(stacksOfTen(sizeOf(state)).take());
    Simulation simulation(level, Sleeping::Off);
    World world = level->start;
    for ([[maybe_unused]] const auto tick : state) {
        simulation.step(world, {});
    }
    for (int crate = 0; crate < sizeOf(state); ++crate) {
        if (extentOf(world, level->entities[crate].entity).min.y !=
            Fixed::fromInt(crate % stackHeight)) {
            state.SkipWithError("A stack's height is not exact.");
            return;
        }
    }
}
BENCHMARK(crateTick)->Name("crateTick/gantry")->Arg(10'000)->Arg(100'000)->Apply(tickByTick);

void restingTick(benchmark::State& state) {
    const auto level = levelOf(stacksAndPlayer(sizeOf(state)));
    const auto run = [](Simulation& simulation, World& world) {
        const bool goesRight = runningDirection(world.progress().tick) > 0;
        simulation.step(world, {goesRight ? Button::Right : Button::Left});
    };
    Simulation simulation(level);
    World world = level->start;
    while (world.progress().tick < settlingTicks) {
        run(simulation, world);
    }
    for ([[maybe_unused]] const auto tick : state) {
        run(simulation, world);
    }
    Simulation sleepless(level, Sleeping::Off);
    World awake = level->start;
    while (awake.progress().tick < world.progress().tick) {
        run(sleepless, awake);
    }
    if (awake.hash() != world.hash()) {
        state.SkipWithError("The hash differs from that with sleeping off.");
    }
}
BENCHMARK(restingTick)->Name("restingTick/gantry")->Arg(100'000)->Apply(tickByTick);

void drift(Transform& transform, const HorizontalVelocity& sliding) {
    transform.position.x += sliding.velocity;
}

void iterateWorld(benchmark::State& state) {
    World world;
    for (int made = 0; made < sizeOf(state); ++made) {
        const Entity entity = world.create();
        world.add<Transform>(entity);
        world.add<HorizontalVelocity>(entity, Fixed::epsilon());
    }
    for ([[maybe_unused]] const auto round : state) {
        world.each<Transform, HorizontalVelocity>(
            [](Entity, Transform& transform, const HorizontalVelocity& sliding) {
                drift(transform, sliding);
            });
        benchmark::ClobberMemory();
    }
}
BENCHMARK(iterateWorld)->Name("iterate/gantry")->Arg(1'000'000)->Unit(benchmark::kMicrosecond);

void iterateArrays(benchmark::State& state) {
    std::vector<Transform> transforms(sizeOf(state));
    const std::vector<HorizontalVelocity> slidings(sizeOf(state), {Fixed::epsilon()});
    benchmark::DoNotOptimize(transforms.data());
    benchmark::DoNotOptimize(slidings.data());
    for ([[maybe_unused]] const auto round : state) {
        for (std::size_t index = 0; index < transforms.size(); ++index) {
            drift(transforms[index], slidings[index]);
        }
        benchmark::ClobberMemory();
    }
}
BENCHMARK(iterateArrays)->Name("iterate/arrays")->Arg(1'000'000)->Unit(benchmark::kMicrosecond);

/// With sleeping off. The counter "bytes" is what the World and its Simulation hold.
void shapeTick(benchmark::State& state, const Shape& shape) {
    const auto level = levelOf(shape.make(sizeOf(state)));
    const double before = bytesInUse();
    Simulation simulation(level, Sleeping::Off);
    World world = level->start;
    for ([[maybe_unused]] const auto tick : state) {
        simulation.step(world, {Button::Right});
    }
    state.counters["bytes"] = bytesInUse() - before;
}

/// A sample level, compiled once.
struct Sample : SampleLevel {
    using SampleLevel::SampleLevel;

    World playedFor(int ticks) {
        World world = simulation.level().start;
        world.progress().carried = replay.carried;
        for (int tick = 0; tick < ticks; ++tick) {
            simulation.step(world, replay.inputs.at(tick));
        }
        return world;
    }

    Simulation simulation{level()};
};

/// An iteration is the whole run.
void sampleRun(benchmark::State& state, Sample& sample) {
    const int ticks = sample.replay.inputs.length();
    for ([[maybe_unused]] const auto round : state) {
        if (sample.playedFor(ticks).progress().outcome != Outcome::Won) {
            state.SkipWithError("The run no longer wins.");
            return;
        }
    }
    state.counters["ticks_per_second"] = {static_cast<double>(ticks),
                                          benchmark::Counter::kIsIterationInvariantRate};
}

/// Of the World halfway through the run.
void snapshot(benchmark::State& state, Sample& sample) {
    const World world = sample.playedFor(sample.replay.inputs.length() / 2);
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(World(world));
    }
    const double before = bytesInUse();
    const std::vector<World> copies(100, world);
    state.counters["bytes"] = (bytesInUse() - before) / static_cast<double>(copies.size());
}

const bool registered = [] {
    for (const Shape& shape : awkwardShapes) {
        benchmark::RegisterBenchmark(fmt::format("shapeTick/{}", shape.name).c_str(), shapeTick,
                                     shape)
            ->Arg(1000)
            ->Arg(10'000)
            ->Iterations(30)
            ->Unit(benchmark::kMicrosecond);
    }
    for (const auto& [title, measure] :
         {std::pair{"sampleRun", &sampleRun}, {"snapshot", &snapshot}}) {
        for (auto* made : forEachSample(title, measure)) {
            made->Unit(benchmark::kMicrosecond);
        }
    }
    return true;
}();

} // namespace
} // namespace gantry::test
