#pragma once

#include "shared/time/timeline.h"
#include "tests/support/scratch.h"
#include "tests/support/test_level.h"

namespace gantry {

namespace test {

inline std::shared_ptr<const Level> built(TestLevel level) {
    return compileWithBuiltins(level.document()).level;
}

inline Inputs inputsOf(std::string_view text) {
    return must(Inputs::parse(text));
}

/// Plays on from the timeline's tick, as a designer would.
inline void hold(Timeline& timeline, std::string_view text) {
    const Inputs inputs = inputsOf(text);
    for (int tick = 0; tick < inputs.length(); ++tick) {
        timeline.record(inputs.at(tick));
    }
}

inline Entity entityOf(const Session& session, const EntityId& id) {
    const LevelEntity* entry = session.level().find(id);
    return entry && !entry->isScenery ? entry->entity : Entity{};
}

inline Point placeOf(const Timeline& timeline, const EntityId& id) {
    const Vec2 centre = centreOf(timeline.session().world(), entityOf(timeline.session(), id));
    return {centre.x.toDouble(), centre.y.toDouble()};
}

/// The hash that a run reaches when it is played straight through.
inline std::uint64_t freshHash(const std::shared_ptr<const Level>& level, const Inputs& inputs,
                               int tick) {
    Session session(level);
    session.playUntil(tick, inputs);
    return session.world().hash();
}

} // namespace test

} // namespace gantry
