#include "shared/play/session.h"

namespace gantry {

Session::Session(const std::shared_ptr<const Level>& level, Carried carried)
    : simulation_(level), world_(level->start), previous_(level->start) {
    world_.progress().carried = carried;
}

void Session::step(Buttons buttons) {
    happenings_.clear();
    if (hasEnded()) {
        return;
    }
    previous_ = world_;
    simulation_.step(world_, buttons);
    inputs_.append(buttons);
    for (const Event& event : simulation_.events()) {
        happenings_.push_back(happeningOf(event, previous_, world_));
    }
}

void Session::playUntil(int end, const Inputs& inputs) {
    while (progress().tick < end && !hasEnded()) {
        step(inputs.at(progress().tick));
    }
}

} // namespace gantry
