#pragma once

#include "shared/scene/happening.h"
#include "shared/scene/role.h"
#include "shared/sim/script_output.h"

#include <glm/glm.hpp>

#include <functional>
#include <span>
#include <utility>
#include <vector>

namespace gantry {

/// A tick so far back that nothing of it is left to see.
constexpr int longAgo = -1'000'000;

/// A value on either side of the latest tick.
template <class T>
struct Tween {
    T before{};
    T after{};

    void moveTo(T value) { before = std::exchange(after, value); }
    T at(float blend) const { return glm::mix(before, after, blend); }
};

/// A role, and the tick in which it was taken.
struct Stint {
    Role role;
    int start = 0;
};

/// What an entity's look needs from its past. Times are ticks of the Memory's clock.
struct Actor {
    Entity entity;
    Stint stint;
    Stint lastStint;
    Tween<double> stride;  ///< Cycles that it has run or climbed.
    Tween<float> turn;     ///< For a ship: from 0, facing right, to 1, facing left.
    Tween<glm::vec2> lean; ///< The way that its path goes, smoothed. At most 1 long.

    bool isOn = true;
    int switchedAt = longAgo;

    int hurtAt = longAgo;
    bool isUnderHail = false; ///< Whether that came soon after the blow before it.
    int beamedAt = longAgo;
    int sprungAt = longAgo;
    float spring = 0; ///< The share of its height that it then gained, or lost if negative.
    int gesturedAt = longAgo;
    EventKind gesture = EventKind::Shoot;
};

/// A happening that can still be seen.
struct Echo {
    Event event;
    int start = 0;
    int end = 0; ///< Its particles and its shake are over by this tick.
    Effect effect = Effect::None;
    float shake = 0;
    glm::vec2 extent{0}; ///< What its particles are sized by.
    Vec3 entityPosition; ///< Where the event's entity was at the end of that tick.
};

/// All that the picture needs beyond two Worlds. Like a World it is a value, so a copy of both is
/// enough to draw that tick again. Play never reads it.
class Memory {
public:
    /// The oldest make way for any more.
    static constexpr std::size_t maxEchoes = 128;

    /// Takes in the tick that led from `before` to `after`. Once a level has ended, go on calling
    /// it with the last World as both.
    void observe(const World& before, const World& after, std::span<const Happening> happenings);

    /// Call it after observe().
    void show(const Message& message) { message_ = {message.text, clock_ + message.ticks}; }
    /// The words that a script has put on the screen, or empty.
    std::string message() const { return clock_ < message_.second ? message_.first : ""; }

    /// For when its entities have moved to another World. One that gets no handle is forgotten.
    void rename(const std::function<Entity(Entity)>& newHandle);

    /// How many ticks it has observed.
    int clock() const { return clock_; }
    /// Null for an entity with nothing to remember.
    const Actor* actor(Entity entity) const {
        const bool known = entity && entity.index < actors_.size();
        return known && actors_[entity.index].entity == entity ? &actors_[entity.index] : nullptr;
    }
    /// Oldest first.
    std::span<const Echo> echoes() const { return echoes_; }

private:
    /// Finds its Actor, or begins one.
    Actor& cast(const World& world, Entity entity);
    void takeRoles(const World& world);
    void followMotion(const World& before, const World& after);
    /// Notes what the happening does to its entity.
    void react(const Event& event, const World& before, const World& after);
    void addEcho(const Happening& happening, const World& world);

    int clock_ = 0;
    std::vector<Actor> actors_; ///< By entity index.
    std::vector<Echo> echoes_;
    std::pair<std::string, int> message_; ///< With the time at which it goes.
};

} // namespace gantry
