#include "shared/audio/jukebox.h"

#include <algorithm>

namespace gantry {
namespace {

constexpr float fadeSeconds = 0.8F;
constexpr float duckSeconds = 0.25F;
constexpr float duckedGain = 0.3F;

float approach(float value, float target, float step) {
    return std::clamp(target, value - step, value + step);
}

} // namespace

void Jukebox::play(std::string_view reference) {
    wanted_ = reference;
    if (wanted_.empty() || unplayable_.contains(wanted_) ||
        std::ranges::find(tracks_, wanted_, &Track::reference) != tracks_.end()) {
        return;
    }
    if (auto file = SoundFile::open(paths_, wanted_, AssetKind::Music)) {
        tracks_.emplace_back(wanted_, std::move(*file), tracks_.empty() ? 1.0F : 0.0F);
    } else {
        giveUp(wanted_, file.error());
    }
}

void Jukebox::update(double now) {
    const auto elapsed = static_cast<float>(std::max(now - std::exchange(updated_, now), 0.0));
    duck_ = approach(duck_, ducked_ ? duckedGain : 1, elapsed / duckSeconds);
    for (Track& track : tracks_) {
        track.fade =
            approach(track.fade, track.reference == wanted_ ? 1 : 0, elapsed / fadeSeconds);
        track.stream.setGain(track.fade * duck_ * volume_);
        if (const Result<void> fed = track.stream.feed(); !fed) {
            giveUp(track.reference, fed.error());
        }
    }
    tracks_.remove_if([&](const Track& track) {
        return unplayable_.contains(track.reference) ||
               (track.fade == 0 && track.reference != wanted_);
    });
}

void Jukebox::giveUp(const std::string& reference, Problem problem) {
    unplayable_.insert(reference);
    problems_.push_back(std::move(problem));
}

} // namespace gantry
