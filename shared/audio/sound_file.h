#pragma once

#include "shared/project/asset_paths.h"

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

struct sf_private_tag;

namespace gantry {

/// An effect is held in memory whole.
constexpr int maxEffectSeconds = 30;

/// A WAV, Ogg, FLAC or MP3 file, read as stereo whatever it holds.
class SoundFile {
public:
    /// `kind` is Sound or Music.
    static Result<SoundFile> open(const AssetPaths& paths, std::string_view reference,
                                  AssetKind kind);
    /// A file that may be anywhere. `reference` is what a problem calls it.
    static Result<SoundFile> open(const Path& path, std::string_view reference,
                                  AssetKind kind = AssetKind::Sound);

    int rate() const { return rate_; }
    /// As its header has it, which may be false. Zero if that does not say.
    std::int64_t statedFrames() const { return statedFrames_; }

    /// Fills `samples` with pairs of left and right, from -1 to 1. Returns the part that it filled,
    /// which is shorter at the end of the file.
    std::span<float> read(std::span<float> samples);
    /// Fills all of `samples`, and starts again at each end of the file.
    Result<void> readLooping(std::span<float> samples);

private:
    struct Closer {
        void operator()(sf_private_tag* file) const;
    };

    std::unique_ptr<sf_private_tag, Closer> file_;
    std::string reference_;
    int rate_ = 0;
    std::int64_t statedFrames_ = 0;
    std::size_t channels_ = 0;
    std::size_t framesSinceStart_ = 0;
};

/// A whole effect, mixed down to one channel so that it can be panned.
struct MonoSamples {
    std::vector<float> samples;
    int rate = 0;
};

Result<MonoSamples> readEffect(const AssetPaths& paths, std::string_view reference);

/// Whether an effect, or the start of some music, can be played. Needs no sound card.
Result<void> checkSound(const AssetPaths& paths, std::string_view reference, AssetKind kind);

} // namespace gantry
