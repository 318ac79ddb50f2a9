#include "shared/scene/happening.h"

#include "shared/components/cues.h"

namespace gantry {

namespace {

struct Sight {
    Effect effect = Effect::None;
    float shake = 0;
};

Sight usualSight(EventKind kind) {
    switch (kind) {
    case EventKind::Jump:
    case EventKind::Land:
    case EventKind::Dash:
    case EventKind::PutDown:
        return {Effect::Dust};
    case EventKind::Shoot:
        return {Effect::Flash};
    case EventKind::Impact:
    case EventKind::Hurt:
        return {Effect::Sparks};
    case EventKind::Stomp:
        return {Effect::Dust, 0.05F};
    case EventKind::Break:
        return {Effect::Debris, 0.06F};
    case EventKind::Destroy:
        return {Effect::Explosion, 0.1F};
    case EventKind::LoseLife:
        return {Effect::Explosion, 0.3F};
    case EventKind::Collect:
    case EventKind::PowerUp:
    case EventKind::Checkpoint:
    case EventKind::Unlock:
    case EventKind::Win:
        return {Effect::Sparkle};
    case EventKind::Bounce:
    case EventKind::Respawn:
    case EventKind::Teleport:
    case EventKind::Spawn:
    case EventKind::Warn:
        return {Effect::Ring};
    default:
        return {};
    }
}

} // namespace

std::string usualSound(EventKind kind) {
    return "builtin:" + std::string(eventNames[static_cast<std::size_t>(kind)]);
}

Happening happeningOf(const Event& event, const World& before, const World& after) {
    const int tick = after.progress().tick;
    const World& world = after.isAlive(event.entity) ? after : before;
    if (const auto* own = world.get<Cues>(event.entity)) {
        for (const Cue& cue : world.constants()[own->cues]) {
            if (cue.event == event.kind) {
                return {event, tick, std::string(world.constants()[cue.sound]), cue.effect,
                        cue.shake.toFloat()};
            }
        }
    }
    const Sight sight = usualSight(event.kind);
    return {event, tick, usualSound(event.kind), sight.effect, sight.shake};
}

} // namespace gantry
