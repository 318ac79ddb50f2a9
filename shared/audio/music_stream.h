#pragma once

#include "shared/audio/handles.h"
#include "shared/audio/sound_file.h"

#include <array>

namespace gantry {

/// One piece of music, looping, decoded two seconds ahead of what is heard.
class MusicStream {
public:
    explicit MusicStream(SoundFile file);

    void setGain(float gain) const { alSourcef(source_.id(), AL_GAIN, gain); }
    /// Replaces what has been played. Starts it, the first time and after it has run dry.
    Result<void> feed();

private:
    static constexpr int buffersPerSecond = 4;
    static constexpr int bufferCount = 2 * buffersPerSecond;

    SoundFile file_;
    std::array<SampleBuffer, bufferCount> buffers_; ///< A ring.
    std::size_t next_ = 0;
    Source source_;
};

} // namespace gantry
