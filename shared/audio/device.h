#pragma once

#include "shared/audio/output.h"

#include <AL/alc.h>

#include <span>

namespace gantry {

/// An OpenAL device and its context. With no sound card it is a loopback device that nobody
/// renders, so no other code has to know.
class AudioDevice {
public:
    /// Leaves it current.
    explicit AudioDevice(Output output);
    ~AudioDevice();
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;

    /// OpenAL's calls go to whichever device was last made current.
    void makeCurrent();
    bool isConnected() const;
    /// How much has been mixed so far.
    double seconds() const;
    /// Only for a loopback device.
    void render(std::span<float> samples);

private:
    bool adopt(ALCdevice* device, const ALCint* attributes);

    ALCdevice* device_ = nullptr;
    ALCcontext* context_ = nullptr;
};

} // namespace gantry
