#include "shared/audio/music_stream.h"

#include <utility>
#include <vector>

namespace gantry {

MusicStream::MusicStream(SoundFile file) : file_(std::move(file)) {
    // Otherwise OpenAL plays the two channels from two places in the room, and they bleed.
    alSourcei(source_.id(), AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
}

Result<void> MusicStream::feed() {
    // Asked first: restarting a source that ran dry after the unqueueing would replay old buffers.
    const bool playing = source_.isPlaying();
    std::array<ALuint, bufferCount> played{};
    alSourceUnqueueBuffers(source_.id(), source_.get(AL_BUFFERS_PROCESSED), played.data());

    for (int queued = source_.get(AL_BUFFERS_QUEUED); queued < bufferCount; ++queued) {
        std::vector<float> samples(static_cast<std::size_t>(file_.rate() / buffersPerSecond) * 2);
        if (auto read = file_.readLooping(samples); !read) {
            return read;
        }
        const SampleBuffer& buffer = buffers_[next_];
        next_ = (next_ + 1) % buffers_.size();
        buffer.fill(samples, 2, file_.rate());
        const ALuint id = buffer.id();
        alSourceQueueBuffers(source_.id(), 1, &id);
    }
    if (!playing) {
        alSourcePlay(source_.id());
    }
    return {};
}

} // namespace gantry
