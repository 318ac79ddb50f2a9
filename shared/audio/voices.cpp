#include "shared/audio/voices.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace gantry {
namespace {

constexpr double repeatSeconds = 1;
constexpr int maxDetuneCents = 60;
/// OpenAL Soft puts a sound wholly in one of two speakers at this angle from straight ahead.
constexpr float fullPanRadians = std::numbers::pi_v<float> / 3;

} // namespace

double Voices::Voice::weight(double now) const {
    // A free voice is taken before one that is just ending.
    return source.isPlaying() ? gain * std::max(1 - (now - start) / sound->seconds, 0.0) : -1;
}

void Voices::play(const Sound& sound, SoundPlacement placement, float pitch, double now) {
    const auto playsIt = [&](const Voice& voice) {
        return voice.sound == &sound && voice.source.isPlaying();
    };
    const bool crowded = std::ranges::count_if(voices_, playsIt) >= limitForOneSound;
    Voice& voice = *std::ranges::min_element(voices_, {}, [&](const Voice& each) {
        return crowded && !playsIt(each) ? std::numeric_limits<double>::max() : each.weight(now);
    });
    if (voice.weight(now) > placement.gain) {
        return;
    }
    voice.sound = &sound;
    voice.gain = placement.gain;
    voice.start = now;
    lastStarts_[&sound] = now;

    const ALuint source = voice.source.id();
    const float angle = placement.pan * fullPanRadians;
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, static_cast<ALint>(sound.buffer.id()));
    alSource3f(source, AL_POSITION, std::sin(angle), 0, -std::cos(angle));
    alSourcef(source, AL_GAIN, voice.gain * volume_);
    alSourcef(source, AL_PITCH, pitch);
    alSourcePlay(source);
}

float Voices::pitchFor(const Sound& sound, double now) {
    const auto last = lastStarts_.find(&sound);
    if (last == lastStarts_.end() || now - last->second > repeatSeconds) {
        return 1;
    }
    return std::exp2(static_cast<float>(random_.between(-maxDetuneCents, maxDetuneCents)) / 1200);
}

void Voices::setVolume(float volume) {
    volume_ = volume;
    for (const Voice& voice : voices_) {
        alSourcef(voice.source.id(), AL_GAIN, voice.gain * volume_);
    }
}

void Voices::stop() {
    for (const Voice& voice : voices_) {
        alSourceStop(voice.source.id());
    }
}

} // namespace gantry
