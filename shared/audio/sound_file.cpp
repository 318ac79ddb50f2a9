#include "shared/audio/sound_file.h"

#include "shared/audio/quiet.h"

#include <fmt/format.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

constexpr int minRate = 4'000;
constexpr int maxRate = 192'000;
constexpr int maxChannels = 8;
/// Seeking is slow, so a loop of a few samples would stall the game.
constexpr double minLoopSeconds = 0.1;

constexpr const char* saveAgain = "Save it again as WAV, Ogg, FLAC or MP3.";

/// A loud Ogg file overshoots full scale, and a file of floats may hold anything.
float withinFullScale(float sample) {
    return std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F);
}

/// Channels after the first two are shared between the sides.
void mixToStereo(std::span<const float> frame, std::span<float> pair) {
    float shared = 0;
    for (std::size_t channel = 2; channel < frame.size(); ++channel) {
        shared += frame[channel] / 2;
    }
    pair[0] = withinFullScale(frame[0] + shared);
    pair[1] = withinFullScale(frame[frame.size() > 1 ? 1 : 0] + shared);
}

} // namespace

void SoundFile::Closer::operator()(SNDFILE* file) const {
    sf_close(file);
}

Result<SoundFile> SoundFile::open(const AssetPaths& paths, std::string_view reference,
                                  AssetKind kind) {
    return paths.find(reference, kind).and_then([&](const Path& path) {
        return open(path, reference, kind);
    });
}

Result<SoundFile> SoundFile::open(const Path& path, std::string_view reference, AssetKind kind) {
    const std::string_view noun = kind == AssetKind::Music ? "music" : "sound";
    const Quiet quiet;
    SF_INFO info{};
    SoundFile sound;
    sound.file_.reset(sf_open(path.c_str(), SFM_READ, &info));
    if (!sound.file_) {
        return fail({.message = fmt::format("The {} \"{}\" is damaged, or in an unknown format.",
                                            noun, reference),
                     .remedy = saveAgain});
    }
    if (info.samplerate < minRate || info.samplerate > maxRate) {
        return fail({.message = fmt::format("The {} \"{}\" has {} samples a second, and the range "
                                            "is {} to {}.",
                                            noun, reference, info.samplerate, minRate, maxRate),
                     .remedy = "Resample it to 44100."});
    }
    if (info.channels > maxChannels) {
        return fail({.message = fmt::format("The {} \"{}\" has {} channels, and the limit is {}.",
                                            noun, reference, info.channels, maxChannels),
                     .remedy = "Mix it down to stereo."});
    }
    sound.reference_ = reference;
    sound.rate_ = info.samplerate;
    sound.statedFrames_ = info.frames == SF_COUNT_MAX ? 0 : info.frames;
    sound.channels_ = static_cast<std::size_t>(info.channels);
    return sound;
}

std::span<float> SoundFile::read(std::span<float> samples) {
    const std::size_t wanted = samples.size() / 2;
    std::vector<float> stored(wanted * channels_);
    const auto frames = static_cast<std::size_t>(std::max<sf_count_t>(
        sf_readf_float(file_.get(), stored.data(), static_cast<sf_count_t>(wanted)), 0));
    for (std::size_t frame = 0; frame < frames; ++frame) {
        mixToStereo(std::span(stored).subspan(frame * channels_, channels_),
                    samples.subspan(frame * 2, 2));
    }
    framesSinceStart_ += frames;
    return samples.first(frames * 2);
}

Result<void> SoundFile::readLooping(std::span<float> samples) {
    while (!(samples = samples.subspan(read(samples).size())).empty()) {
        if (static_cast<double>(framesSinceStart_) < minLoopSeconds * rate_) {
            return fail({.message = fmt::format("The music \"{}\" lasts less than {} seconds.",
                                                reference_, minLoopSeconds),
                         .remedy = "Choose a longer file, or save it again if it was cut short."});
        }
        if (sf_seek(file_.get(), 0, SEEK_SET) != 0) {
            return fail({.message = fmt::format("The music \"{}\" cannot be played a second time.",
                                                reference_),
                         .remedy = saveAgain});
        }
        framesSinceStart_ = 0;
    }
    return {};
}

Result<MonoSamples> readEffect(const AssetPaths& paths, std::string_view reference) {
    auto file = SoundFile::open(paths, reference, AssetKind::Sound);
    if (!file) {
        return fail(file.error());
    }
    // The length in a file's header may be missing or false, so the samples are counted.
    const std::size_t limit = static_cast<std::size_t>(file->rate()) * maxEffectSeconds;
    MonoSamples effect{.rate = file->rate()};
    std::vector<float> room(16'384);
    for (auto pairs = file->read(room); !pairs.empty(); pairs = file->read(room)) {
        for (std::size_t left = 0; left < pairs.size(); left += 2) {
            effect.samples.push_back((pairs[left] + pairs[left + 1]) / 2);
        }
        if (effect.samples.size() > limit) {
            return fail({.message = fmt::format("The sound \"{}\" lasts more than {} seconds.",
                                                reference, maxEffectSeconds),
                         .remedy = "Shorten it, or use it as the level's music."});
        }
    }
    if (effect.samples.empty()) {
        return fail({.message = fmt::format("The sound \"{}\" has no samples.", reference),
                     .remedy = saveAgain});
    }
    return effect;
}

Result<void> checkSound(const AssetPaths& paths, std::string_view reference, AssetKind kind) {
    if (kind != AssetKind::Music) {
        return readEffect(paths, reference).map([](const MonoSamples&) {});
    }
    return SoundFile::open(paths, reference, kind).and_then([](SoundFile music) {
        std::vector<float> firstSecond(static_cast<std::size_t>(music.rate()) * 2);
        return music.readLooping(firstSecond);
    });
}

} // namespace gantry
