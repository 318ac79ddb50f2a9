#include "shared/replay/record.h"

#include "shared/core/units.h"
#include "shared/replay/fingerprint.h"
#include "shared/replay/player_path.h"
#include "shared/sim/simulation.h"

namespace gantry {

Replay recordReplay(const std::shared_ptr<const Level>& level, std::string reference,
                    Carried carried, const Inputs& inputs) {
    Replay replay{.level = std::move(reference),
                  .inputs = inputs,
                  .carried = carried,
                  .fingerprint = fingerprintOf(*level)};
    Simulation simulation(level);
    World world = level->start;
    Progress& progress = world.progress();
    progress.carried = carried;
    std::vector<Waypoint> points;
    while (true) {
        const bool isLast =
            progress.tick >= inputs.length() || progress.outcome != Outcome::Playing;
        if (const auto position = playerPosition(world)) {
            points.push_back({progress.tick, *position});
        }
        if (isLast || (progress.tick > 0 && progress.tick % ticksPerSecond == 0)) {
            replay.hashes.push_back({progress.tick, world.hash()});
        }
        if (isLast) {
            break;
        }
        simulation.step(world, inputs.at(progress.tick));
    }
    replay.inputs.resize(progress.tick);
    replay.outcome = progress.outcome;
    replay.path = cornersOf(points);
    return replay;
}

Replay refreshed(const std::shared_ptr<const Level>& level, const Replay& replay) {
    Replay fresh = recordReplay(level, replay.level, replay.carried, replay.inputs);
    fresh.unknown = replay.unknown;
    fresh.unknownCarried = replay.unknownCarried;
    return fresh;
}

} // namespace gantry
