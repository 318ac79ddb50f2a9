#pragma once

#include "shared/sim/space.h"

#include <set>

namespace gantry {

/// Gives each body with Gravity a turn, in the order of their ranks and then of their entities.
///
/// It passes over resting bodies, whose turns would change nothing. One that is stirred on the way
/// gets its turn if that has not gone by. There is one at a time.
class Turns {
public:
    /// Nothing for a body that gets no turn. A rank must not change before its body's turn.
    using RankOf = std::optional<std::uint64_t> (*)(const Space&, Entity, const Gravity&);

    /// `rankOf` is a lambda that converts to RankOf, so that the loop here can inline it.
    template <class Rank>
    Turns(Space& space, Rank rankOf)
        : space_(space), rankOf_(rankOf), turns_(space.memory().turns) {
        space.catchUp();
        space.memory().log.woken.clear();
        turns_.clear();
        space.world().eachStirring<Gravity>([&](Entity entity, const Gravity& gravity) {
            if (const auto rank = rankOf(space, entity, gravity)) {
                turns_.push_back({*rank, entity});
            }
        });
        sort();
    }

    /// Whose turn it is now, or a handle to nothing once all have had theirs.
    Entity next() {
        admitWoken();
        if (!woken_.empty() && (taken_ == turns_.size() || *woken_.begin() < turns_[taken_])) {
            now_ = woken_.extract(woken_.begin()).value();
        } else {
            now_ = taken_ < turns_.size() ? turns_[taken_++] : BodyTurn{};
        }
        return now_.entity;
    }
    /// Whether its turn is still to come, or would be if it were not resting.
    bool isWaiting(Entity entity);

    /// A rank that follows the order of places.
    static std::uint64_t rankAt(Fixed place) { return std::int64_t{place.raw()} + (1LL << 31U); }

private:
    void sort();
    /// Its turn, if that comes after the present one.
    std::optional<BodyTurn> laterTurnOf(Entity entity) const;
    void admitWoken() {
        space_.catchUp();
        if (!space_.memory().log.woken.empty()) {
            admitEachWoken();
        }
    }
    void admitEachWoken();

    Space& space_;
    RankOf rankOf_;
    std::vector<BodyTurn>& turns_;
    std::size_t taken_ = 0;
    std::set<BodyTurn> woken_;
    BodyTurn now_;
};

} // namespace gantry
