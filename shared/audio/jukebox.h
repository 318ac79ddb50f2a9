#pragma once

#include "shared/audio/music_stream.h"

#include <list>
#include <set>
#include <string>
#include <utility>

namespace gantry {

/// The music that is wanted, and any that is still fading out.
class Jukebox {
public:
    explicit Jukebox(AssetPaths paths) : paths_(std::move(paths)) {}

    /// These three take effect at the next update. Music starts at full volume if none is playing.
    void play(std::string_view reference);
    void setVolume(float volume) { volume_ = volume; }
    void setDucked(bool ducked) { ducked_ = ducked; }

    /// `now` is AudioDevice::seconds().
    void update(double now);
    Problems takeProblems() { return std::exchange(problems_, {}); }

private:
    struct Track {
        Track(std::string name, SoundFile file, float startingFade)
            : reference(std::move(name)), stream(std::move(file)), fade(startingFade) {}

        std::string reference;
        MusicStream stream;
        float fade; ///< From 0, silent, to 1.
    };

    void giveUp(const std::string& reference, Problem problem);

    AssetPaths paths_;
    std::list<Track> tracks_;
    std::string wanted_;
    std::set<std::string> unplayable_;
    Problems problems_;
    float volume_ = 1;
    bool ducked_ = false;
    float duck_ = 1;
    double updated_ = 0;
};

} // namespace gantry
