#include "shared/core/units.h"
#include "tests/bench/tick_timing.h"
#include "tests/sim/shapes.h"

#include <box2d/box2d.h>

// Box2D's side of simulation_bench.cpp, with the solver passes that its manual advises. It solves a
// more general problem, though its boxes are kept from turning here.

namespace gantry::test {
namespace {

class Stacks {
public:
    Stacks(int crates, bool maySleep) : world_({0, -10}) {
        world_.SetAllowSleeping(maySleep);
        // In pieces, because its floats are too coarse for one box thousands of cells long.
        for (int left = -runway; left < crates / stackHeight * stackPitch; left += runway) {
            add(b2_staticBody, {left + runway / 2.0 - 0.5, -0.5}, runway, 1);
        }
        for (int crate = 0; crate < crates; ++crate) {
            add(b2_dynamicBody, cratePlace(crate), 1, 1);
        }
    }

    b2Body* add(b2BodyType type, std::pair<double, double> centre, float width, float height) {
        b2BodyDef definition;
        definition.type = type;
        definition.fixedRotation = true;
        definition.position.Set(static_cast<float>(centre.first),
                                static_cast<float>(centre.second));
        b2PolygonShape shape;
        shape.SetAsBox(width / 2, height / 2);
        b2Body* body = world_.CreateBody(&definition);
        body->CreateFixture(&shape, 1);
        return body;
    }

    void step() { world_.Step(1.0F / ticksPerSecond, 8, 3); }

private:
    b2World world_;
};

void crateTick(benchmark::State& state) {
    Stacks stacks(static_cast<int>(state.range(0)), false);
    for ([[maybe_unused]] const auto tick : state) {
        stacks.step();
    }
}
BENCHMARK(crateTick)->Name("crateTick/box2d")->Arg(10'000)->Arg(100'000)->Apply(tickByTick);

void restingTick(benchmark::State& state) {
    Stacks stacks(static_cast<int>(state.range(0)), true);
    b2Body* player = stacks.add(b2_dynamicBody, {-runway / 2.0, 0.75}, 0.75F, 1.5F);
    int played = 0;
    const auto run = [&] {
        const auto direction = static_cast<float>(runningDirection(played++));
        player->SetLinearVelocity({10 * direction, player->GetLinearVelocity().y});
        stacks.step();
    };
    while (played < settlingTicks) {
        run();
    }
    for ([[maybe_unused]] const auto tick : state) {
        run();
    }
}
BENCHMARK(restingTick)->Name("restingTick/box2d")->Arg(100'000)->Apply(tickByTick);

} // namespace
} // namespace gantry::test
