#include "shared/audio/audio.h"

#include "shared/audio/device.h"
#include "shared/audio/jukebox.h"
#include "shared/audio/placement.h"
#include "shared/audio/sound_bank.h"
#include "shared/audio/voices.h"
#include "shared/play/session.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace gantry {
namespace {

/// A volume may come from a file that was edited by hand.
float asVolume(float value) {
    return value > 0 ? std::min(value, 1.0F) : 0;
}

} // namespace

struct Audio::Parts {
    Parts(AssetPaths paths, Output output)
        : device(output), sounds(paths), jukebox(std::move(paths)) {}

    // Each outlives those after it, which use it.
    AudioDevice device;
    SoundBank sounds;
    Voices voices;
    Jukebox jukebox;
    bool paused = false;
};

Audio::Audio(AssetPaths paths, Output output)
    : parts_(std::make_unique<Parts>(std::move(paths), output)) {}

Audio::~Audio() {
    parts_->device.makeCurrent();
}

void Audio::hear(const Session& session) {
    if (parts_->paused || session.happenings().empty()) {
        return;
    }
    parts_->device.makeCurrent();
    // The window's shape is left out, so that a level sounds the same on every screen.
    const Area picture = session.view(View{}.size).visibleArea(0);
    for (const auto& [asset, placement] : placeSounds(session.happenings(), picture)) {
        if (const Sound* sound = parts_->sounds.find(asset)) {
            const double now = parts_->device.seconds();
            parts_->voices.play(*sound, placement, parts_->voices.pitchFor(*sound, now), now);
        }
    }
}

void Audio::playSound(std::string_view asset) {
    parts_->device.makeCurrent();
    if (const Sound* sound = parts_->sounds.find(asset)) {
        parts_->voices.play(*sound, {}, 1, parts_->device.seconds());
    }
}

void Audio::playMusic(std::string_view asset) {
    // Time that has already passed belongs to the old music, and not to the fade.
    update();
    parts_->jukebox.play(asset);
    update();
}

void Audio::setVolumes(float effects, float music) {
    parts_->device.makeCurrent();
    parts_->voices.setVolume(asVolume(effects));
    parts_->jukebox.setVolume(asVolume(music));
    update();
}

void Audio::setPaused(bool paused) {
    update();
    if (paused && !parts_->paused) {
        parts_->voices.stop();
    }
    parts_->paused = paused;
    parts_->jukebox.setDucked(paused);
}

void Audio::update() {
    parts_->device.makeCurrent();
    // Once the card is unplugged, music would be swallowed as fast as it could be decoded.
    if (parts_->device.isConnected()) {
        parts_->jukebox.update(parts_->device.seconds());
    }
}

Problems Audio::takeProblems() {
    Problems problems = parts_->sounds.takeProblems();
    std::ranges::move(parts_->jukebox.takeProblems(), std::back_inserter(problems));
    std::ranges::transform(problems, problems.begin(), asMissing);
    return problems;
}

void Audio::render(std::span<float> samples) {
    parts_->device.render(samples);
}

} // namespace gantry
