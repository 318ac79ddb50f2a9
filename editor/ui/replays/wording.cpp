#include "editor/ui/replays/wording.h"

#include "shared/core/units.h"

#include <fmt/format.h>

namespace gantry {
namespace {

std::string secondsOf(int ticks) {
    return fmt::format("{:.1f} s", static_cast<double>(ticks) / ticksPerSecond);
}

std::string placeOf(Vec2 position) {
    return fmt::format("x {:.2f}, y {:.2f}", position.x.toDouble(), position.y.toDouble());
}

std::string faultIn(const Verdict& verdict) {
    if (verdict.fault == ReplayFault::WrongHash) {
        return "Its hashes differ, on the same level";
    }
    if (verdict.expected == Outcome::Playing) {
        return "Now " + endingOf(verdict.outcome, verdict.ticks);
    }
    return verdict.expected == Outcome::Won ? "No longer wins" : "No longer loses";
}

} // namespace

std::string endingOf(Outcome outcome, int ticks) {
    const char* verb = outcome == Outcome::Won    ? "wins in"
                       : outcome == Outcome::Lost ? "loses after"
                                                  : "stops unfinished after";
    return fmt::format("{} {}", verb, secondsOf(ticks));
}

std::string describeDeparture(const Departure& departure) {
    std::string text =
        fmt::format("The run first goes differently here, at tick {}.", departure.tick);
    if (departure.position && departure.recorded) {
        text += fmt::format(" The player is at {}, and the replay has {}.",
                            placeOf(*departure.position), placeOf(*departure.recorded));
    }
    return text;
}

std::string describeResult(const ProjectReplay& played) {
    if (!played.verdict) {
        const Problem cause = played.problem();
        return cause.line > 0 ? fmt::format("{} (line {})", explain(cause), cause.line)
                              : explain(cause);
    }
    const Verdict& verdict = *played.verdict;
    if (const auto& error = verdict.scriptError) {
        return fmt::format("A script fails, at {}:{}. {}", Path(error->file).filename().string(),
                           error->line, error->message);
    }
    const std::optional<Departure>& departure = verdict.departure;
    if (verdict.passed()) {
        return fmt::format("Passes: {}{}", endingOf(verdict.outcome, verdict.ticks),
                           departure         ? ", by another way than it was recorded"
                           : verdict.isStale ? ", although the level has changed"
                                             : "");
    }
    const int tick = departure ? departure->tick : verdict.ticks;
    return fmt::format(
        "{}: goes differently at {} (tick {}){}", faultIn(verdict), secondsOf(tick), tick,
        departure && departure->position ? ", " + placeOf(*departure->position) : "");
}

} // namespace gantry
