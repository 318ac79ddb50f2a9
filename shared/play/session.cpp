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
        simulation_.step(world_, buttons); // Only clears its output.
        memory_.observe(world_, world_, {});
        return;
    }
    previous_ = world_;
    simulation_.step(world_, buttons);
    inputs_.append(buttons);
    for (const Event& event : simulation_.events()) {
        happenings_.push_back(happeningOf(event, previous_, world_));
    }
    const ScriptOutput& output = scriptOutput();
    for (const ScriptCue& cue : output.cues) {
        happenings_.push_back(
            {cue.event, progress().tick, cue.sound, cue.effect, cue.shake.toFloat()});
    }
    memory_.observe(previous_, world_, happenings_);
    if (output.message) {
        memory_.show(*output.message);
    }
    for (const Problem& error : output.errors) {
        if (std::ranges::none_of(scriptErrors_, [&](const Problem& known) {
                return known.line == error.line && known.file == error.file;
            })) {
            scriptErrors_.push_back(error);
        }
    }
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
