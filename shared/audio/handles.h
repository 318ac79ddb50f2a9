#pragma once

#include <AL/al.h>
#include <AL/alext.h>

#include <span>

namespace gantry {

/// Samples in OpenAL's keeping. It must outlive every Source that plays it.
class SampleBuffer {
public:
    SampleBuffer() { alGenBuffers(1, &id_); }
    ~SampleBuffer() { alDeleteBuffers(1, &id_); }
    SampleBuffer(const SampleBuffer&) = delete;
    SampleBuffer& operator=(const SampleBuffer&) = delete;

    ALuint id() const { return id_; }
    /// `channels` is 1 or 2.
    void fill(std::span<const float> samples, int channels, int rate) const {
        alBufferData(id_, channels == 1 ? AL_FORMAT_MONO_FLOAT32 : AL_FORMAT_STEREO_FLOAT32,
                     samples.data(), static_cast<ALsizei>(samples.size_bytes()), rate);
    }

private:
    ALuint id_ = 0;
};

/// What OpenAL plays buffers through.
class Source {
public:
    Source() { alGenSources(1, &id_); }
    ~Source() { alDeleteSources(1, &id_); }
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    ALuint id() const { return id_; }
    ALint get(ALenum property) const {
        ALint value = 0;
        alGetSourcei(id_, property, &value);
        return value;
    }
    bool isPlaying() const { return get(AL_SOURCE_STATE) == AL_PLAYING; }

private:
    ALuint id_ = 0;
};

} // namespace gantry
