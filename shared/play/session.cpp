#include "shared/play/session.h"

#include <algorithm>

namespace gantry {

Session::Session(const std::shared_ptr<const Level>& level, Carried carried)
    : level_(level), simulation_(level), world_(level->start), previous_(level->start) {
    world_.progress().carried = carried;
}

Session::Session(Snapshot snapshot, Inputs inputs)
    : level_(std::move(snapshot.level)), simulation_(level_), world_(std::move(snapshot.world)),
      previous_(world_), inputs_(std::move(inputs)), memory_(std::move(snapshot.memory)) {
    inputs_.resize(progress().tick);
}

void Session::step(Buttons buttons) {
    happenings_.clear();
    if (hasEnded()) {
        memory_.observe(world_, world_, {});
        return;
    }
    previous_ = world_;
    simulation_.step(world_, buttons);
    inputs_.append(buttons);
    for (const Event& event : simulation_.events()) {
        happenings_.push_back(happeningOf(event, previous_, world_));
    }
    memory_.observe(previous_, world_, happenings_);
}

void Session::playUntil(int end, const Inputs& inputs) {
    while (progress().tick < end && !hasEnded()) {
        step(inputs.at(progress().tick));
    }
}

Moment Session::moment(float blend) const {
    const double time = std::max(memory_.clock() - 1 + static_cast<double>(blend), 0.0);
    return {previous_, world_, hasEnded() ? 1 : blend, time, &memory_};
}

} // namespace gantry
