#include "shared/replay/verdict.h"

#include "shared/components/respawning.h"
#include "shared/replay/fingerprint.h"
#include "shared/replay/player_path.h"
#include "shared/sim/simulation.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

/// Compares each tick of a run with what was recorded.
class Referee {
public:
    Referee(const Level& level, const Replay& replay)
        : replay_(replay),
          isStale_(replay.fingerprint && *replay.fingerprint != fingerprintOf(level)) {
        if (replay.fingerprint && !isStale_) {
            hashesLeft_ = replay.hashes;
        }
    }

    void observe(const World& world) {
        const int tick = world.progress().tick;
        if (!hashesLeft_.empty() && hashesLeft_.front().tick == tick) {
            hashDiffers_ = hashDiffers_ || hashesLeft_.front().hash != world.hash();
            hashesLeft_ = hashesLeft_.subspan(1);
        }
        const auto position = playerPosition(world);
        if (!departure_ &&
            (hashDiffers_ || (position && isOffPath(replay_.path, {tick, *position})))) {
            departure_ = departureAt(world);
        }
        if (!firstDeath_ && world.count<Respawning>() > 0) {
            firstDeath_ = departureAt(world);
        }
    }

    void hear(const ScriptOutput& output) {
        if (!scriptError_ && !output.errors.empty()) {
            scriptError_ = output.errors.front();
        }
    }

    Verdict verdictOn(const World& last) const {
        Verdict verdict{.expected = replay_.outcome,
                        .outcome = last.progress().outcome,
                        .ticks = last.progress().tick,
                        .isStale = isStale_,
                        .departure = departure_,
                        .scriptError = scriptError_};
        if (scriptError_) {
            verdict.fault = ReplayFault::ScriptError;
        } else if (verdict.expected && verdict.expected != verdict.outcome) {
            verdict.fault = ReplayFault::WrongOutcome;
        } else if (hashDiffers_ || !hashesLeft_.empty()) {
            verdict.fault = ReplayFault::WrongHash;
        }
        if (!verdict.passed() && !verdict.departure) {
            // Without a path to go by, a lost life is the best sign of where it went wrong.
            verdict.departure =
                replay_.path.empty() && firstDeath_ ? firstDeath_ : departureAt(last);
        }
        return verdict;
    }

private:
    Departure departureAt(const World& world) const {
        const int tick = world.progress().tick;
        return {tick, playerPosition(world), positionOn(replay_.path, tick)};
    }

    const Replay& replay_;
    bool isStale_;
    std::span<const StateHash> hashesLeft_;
    bool hashDiffers_ = false;
    std::optional<Departure> departure_;
    std::optional<Departure> firstDeath_;
    std::optional<Problem> scriptError_;
};

std::string describe(const Departure& departure) {
    const std::string place =
        departure.position ? fmt::format(", at ({:.2f}, {:.2f})", departure.position->x.toDouble(),
                                         departure.position->y.toDouble())
                           : "";
    return fmt::format("It first goes differently at tick {}{}.", departure.tick, place);
}

} // namespace

std::optional<Verdict> verifyReplay(const std::shared_ptr<const Level>& level, const Replay& replay,
                                    const std::stop_token& stop) {
    Simulation simulation(level);
    World world = level->start;
    Progress& progress = world.progress();
    progress.carried = replay.carried;
    Referee referee(*level, replay);
    referee.observe(world);
    while (progress.tick < replay.inputs.length() && progress.outcome == Outcome::Playing) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        simulation.step(world, replay.inputs.at(progress.tick));
        referee.hear(simulation.scriptOutput());
        referee.observe(world);
    }
    return referee.verdictOn(world);
}

Verdict verifyReplay(const std::shared_ptr<const Level>& level, const Replay& replay) {
    return *verifyReplay(level, replay, {});
}

Problem faultOf(const Verdict& verdict) {
    if (const auto& error = verdict.scriptError) {
        return {.message = fmt::format("A script fails, at {}:{}. {}", error->file, error->line,
                                       error->message),
                .remedy = error->remedy};
    }
    const std::string where = verdict.departure ? describe(*verdict.departure) + " " : "";
    if (verdict.fault == ReplayFault::WrongHash) {
        return {.message = "The level has not changed, but the run no longer matches its hashes.",
                .remedy = where + R"(If that is intended, run "gantry test --refresh".)"};
    }
    return {.message =
                fmt::format(R"(The replay's outcome is "{}", but the level is "{}" at tick {}.)",
                            outcomeName(verdict.expected.value_or(verdict.outcome)),
                            outcomeName(verdict.outcome), verdict.ticks),
            .remedy = where + "Mend the level, or record the replay again."};
}

} // namespace gantry
