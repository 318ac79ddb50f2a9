#pragma once

#include "shared/audio/placement.h"
#include "shared/audio/sound_bank.h"
#include "shared/core/random.h"

#include <array>
#include <map>

namespace gantry {

/// The effects that are playing. Times are AudioDevice::seconds().
class Voices {
public:
    static constexpr std::size_t limit = 24;
    /// So that rapid fire leaves room for the rest.
    static constexpr int limitForOneSound = 4;

    /// At a limit it replaces the voice with the least left to say, unless it is fainter still.
    void play(const Sound& sound, SoundPlacement placement, float pitch, double now);
    /// 1, or a little off if `sound` was heard just now: an exact repeat sounds mechanical.
    float pitchFor(const Sound& sound, double now);

    void setVolume(float volume);
    void stop();

private:
    struct Voice {
        Source source;
        const Sound* sound = nullptr;
        float gain = 0;
        double start = 0;

        /// How much it would be missed: its gain, by the share of it that is still to come.
        double weight(double now) const;
    };

    std::array<Voice, limit> voices_;
    std::map<const Sound*, double> lastStarts_;
    Random random_;
    float volume_ = 1;
};

} // namespace gantry
