#include "shared/play/report.h"

#include "shared/components/spawned.h"

#include <fmt/format.h>

namespace gantry {

namespace {

Record entryOf(const std::string& id, const std::string& name, const Transform& transform) {
    const Vec3 at = transform.position;
    return {{"id", id},
            {"name", name},
            {"position", ValueList{at.x.toDouble(), at.y.toDouble(), at.z.toDouble()}}};
}

} // namespace

Record reportOf(const Session& session) {
    ValueList entities;
    for (const LevelEntity& entry : session.level().entities) {
        const World& world = entry.isScenery ? session.level().scenery : session.world();
        if (const auto* transform = world.get<Transform>(entry.entity)) {
            entities.emplace_back(entryOf(entry.id, entry.name, *transform));
        }
    }
    session.world().each<Spawned, Transform>(
        [&](Entity entity, const Spawned& spawned, const Transform& transform) {
            const std::string prefab(session.world().constants()[spawned.prefab]);
            entities.emplace_back(
                entryOf(fmt::format("{}#{}.{}", prefab, entity.index, entity.generation),
                        session.level().templates.at(prefab).name, transform));
        });
    const Progress& progress = session.progress();
    Record report{{"tick", progress.tick},
                  {"outcome", std::string(outcomeName(progress.outcome))},
                  {"hash", formatHex(session.world().hash())},
                  {"lives", progress.carried.lives},
                  {"score", progress.carried.score},
                  {"power", progress.carried.power}};
    report.set("entities", std::move(entities));
    return report;
}

std::string summaryOf(const Session& session) {
    const Progress& progress = session.progress();
    return fmt::format("{} at tick {} (lives {}, hash {})", outcomeName(progress.outcome),
                       progress.tick, progress.carried.lives, formatHex(session.world().hash()));
}

} // namespace gantry
