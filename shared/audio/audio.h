#pragma once

#include "shared/audio/output.h"
#include "shared/project/asset_paths.h"

#include <memory>
#include <span>
#include <string_view>

namespace gantry {

class Session;

/// What the player uses whatever its levels say, and so every shipped game carries.
constexpr std::string_view menuMoveSound = "builtin:menu-move";
constexpr std::string_view menuSelectSound = "builtin:menu-select";

/// A game's sound effects and music. With no sound card, all of it works and nothing is heard.
class Audio {
public:
    explicit Audio(AssetPaths paths, Output output = Output::SoundCard);
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// Plays what happened in the latest Session::step, panned and faded by its place relative to
    /// the camera. Call it after each step.
    void hear(const Session& session);
    /// In the centre, and also while paused, as a menu needs.
    void playSound(std::string_view asset);
    /// Loops `asset`, fading from what was playing. Empty stops, and the same asset carries on.
    void playMusic(std::string_view asset);

    /// Each is a factor on the samples, from 0 to 1.
    void setVolumes(float effects, float music);
    /// A pause stops the effects and lowers the music.
    void setPaused(bool paused);

    /// Feeds and fades the music. Call it every frame or so: the music lasts two seconds without.
    void update();

    /// The files that could not be played. Each is reported once.
    Problems takeProblems();

    /// For Output::Loopback: mixes the next samples, left then right, at loopbackRate.
    void render(std::span<float> samples);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gantry
