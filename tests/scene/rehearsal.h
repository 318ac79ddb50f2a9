#pragma once

#include "shared/scene/collect.h"
#include "shared/scene/memory.h"
#include "shared/sim/bodies.h"
#include "tests/support/test_level.h"

#include <cmath>

namespace gantry::test {

/// One entity, `it`, with a model at the origin. No system runs: a test changes the World by hand,
/// and says what happened.
class Rehearsal {
public:
    /// `components` as in a file.
    explicit Rehearsal(const std::string& components)
        : level_(compileWithBuiltins(TestLevel{{"."}}
                                         .with("it", R"({"Model": {}, "Transform": {}})")
                                         .with("it", R"({"PlayerController": {}})")
                                         .with("it", components)
                                         .document())
                     .level),
          before_(level_->start), after_(level_->start), world_(level_->start) {}

    Entity entity() const { return level_->find("it")->entity; }
    /// Changes to it show after the next tick.
    World& world() { return world_; }
    /// Adds one if it has none.
    template <class T>
    T& get() {
        world_.add<T>(entity());
        return *world_.get<T>(entity());
    }

    void wait(int ticks = 1) {
        for (int tick = 0; tick < ticks; ++tick) {
            tickWith({});
        }
    }
    /// One tick, in which this happens `times` over.
    void happen(EventKind kind, Vec3 position = {}, int times = 1) {
        const Event event{kind, entity(), position, {1_fx, 1_fx}};
        tickWith(std::vector(times, happeningOf(event, after_, world_)));
    }

    Moment moment(float blend = 1) const {
        return {before_, after_, blend, memory_.clock() - 1.0 + blend, &memory_};
    }
    const Memory& memory() const { return memory_; }
    DrawList list(float blend = 1) const { return collect(*level_, moment(blend)); }
    ModelDraw model(float blend = 1) const { return list(blend).models.at(0); }
    /// As the editor shows it.
    DrawList unplayed() const {
        DrawList list;
        collectLooks({world_, world_}, list);
        return list;
    }

private:
    void tickWith(const std::vector<Happening>& happenings) {
        before_ = std::exchange(after_, world_);
        memory_.observe(before_, after_, happenings);
    }

    std::shared_ptr<const Level> level_;
    World before_;
    World after_;
    World world_;
    Memory memory_;
};

inline bool isNear(float actual, float expected) {
    return std::abs(actual - expected) < 1e-3F;
}

inline bool isNear(glm::vec3 actual, glm::vec3 expected) {
    return glm::distance(actual, expected) < 1e-3F;
}

} // namespace gantry::test
