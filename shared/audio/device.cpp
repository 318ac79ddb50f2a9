#include "shared/audio/device.h"

#include "shared/audio/quiet.h"

#include <AL/alext.h>

#include <array>

namespace gantry {
namespace {

// clang-format off
// Sounds are panned and not placed around a head, so filtering for headphones only colours them.
constexpr std::array<ALCint, 5> cardAttributes{
    ALC_HRTF_SOFT, ALC_FALSE,
    ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE,
    0};
constexpr std::array<ALCint, 11> loopbackAttributes{
    ALC_HRTF_SOFT, ALC_FALSE,
    ALC_OUTPUT_LIMITER_SOFT, ALC_FALSE,
    ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,
    ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT,
    ALC_FREQUENCY, loopbackRate,
    0};
// clang-format on

} // namespace

AudioDevice::AudioDevice(Output output) {
    const Quiet quiet;
    if (output != Output::SoundCard || !adopt(alcOpenDevice(nullptr), cardAttributes.data())) {
        adopt(alcLoopbackOpenDeviceSOFT(nullptr), loopbackAttributes.data());
    }
    makeCurrent();
}

AudioDevice::~AudioDevice() {
    if (context_ != nullptr) {
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(context_);
        alcCloseDevice(device_);
    }
}

bool AudioDevice::adopt(ALCdevice* device, const ALCint* attributes) {
    if (device == nullptr) {
        return false;
    }
    context_ = alcCreateContext(device, attributes);
    if (context_ == nullptr) {
        alcCloseDevice(device);
        return false;
    }
    device_ = device;
    return true;
}

void AudioDevice::makeCurrent() {
    if (alcGetCurrentContext() != context_) {
        alcMakeContextCurrent(context_);
    }
}

bool AudioDevice::isConnected() const {
    ALCint connected = 0;
    alcGetIntegerv(device_, ALC_CONNECTED, 1, &connected);
    return connected != 0;
}

double AudioDevice::seconds() const {
    ALCint64SOFT nanoseconds = 0;
    alcGetInteger64vSOFT(device_, ALC_DEVICE_CLOCK_SOFT, 1, &nanoseconds);
    return static_cast<double>(nanoseconds) / 1e9;
}

void AudioDevice::render(std::span<float> samples) {
    alcRenderSamplesSOFT(device_, samples.data(), static_cast<ALCsizei>(samples.size() / 2));
}

} // namespace gantry
