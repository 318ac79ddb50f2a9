#include "shared/play/status.h"

#include "shared/components/goal.h"
#include "shared/components/health.h"
#include "shared/components/player_controller.h"
#include "shared/components/sign.h"
#include "shared/play/session.h"
#include "shared/sim/bodies.h"
#include "shared/sim/power.h"

namespace gantry {

Status statusOf(const World& world) {
    const Progress& progress = world.progress();
    Status status{progress.outcome, progress.carried, progress.keys};
    const Entity player = world.first<PlayerController>();
    world.each<Health>([&](Entity entity, const Health& health) {
        const std::string_view label = world.constants()[health.barLabel];
        const int left = std::max(health.points - health.lost, 0);
        if (entity == player) {
            status.health = {std::string(label), left, health.points};
        } else if (!label.empty() && isOn(world, entity)) {
            status.bars.push_back({std::string(label), left, health.points});
        }
    });
    world.each<Sign>([&](Entity entity, const Sign& sign) {
        if (isOn(world, entity) && playerAt(world, entity)) {
            status.sign = world.constants()[sign.text];
        }
    });
    return status;
}

Status statusOf(const Session& session) {
    Status status = statusOf(session.world());
    if (std::string message = session.message(); !message.empty()) {
        status.sign = std::move(message);
    }
    return status;
}

std::string nextLevelOf(const World& world) {
    const auto* goal = world.get<Goal>(world.progress().goal);
    return std::string(goal ? world.constants()[goal->next] : "");
}

} // namespace gantry
