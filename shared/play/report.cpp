#include "shared/play/report.h"

#include <fmt/format.h>

namespace gantry {

Record reportOf(const Session& session) {
    ValueList entities;
    for (const LevelEntity& entry : session.level().entities) {
        const World& world = entry.isScenery ? session.level().scenery : session.world();
        if (const auto* transform = world.get<Transform>(entry.entity)) {
            const Vec3 at = transform->position;
            entities.emplace_back(
                Record{{"id", entry.id},
                       {"name", entry.name},
                       {"position", ValueList{at.x.toDouble(), at.y.toDouble(), at.z.toDouble()}}});
        }
    }
    const Progress& progress = session.progress();
    Record report{{"tick", progress.tick},
                  {"outcome", std::string(outcomeName(progress.outcome))},
                  {"hash", formatHex(session.world().hash())},
                  {"lives", progress.carried.lives}};
    report.set("entities", std::move(entities));
    return report;
}

std::string summaryOf(const Session& session) {
    const Progress& progress = session.progress();
    return fmt::format("{} at tick {} (lives {}, hash {})", outcomeName(progress.outcome),
                       progress.tick, progress.carried.lives, formatHex(session.world().hash()));
}

} // namespace gantry
