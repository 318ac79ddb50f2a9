#pragma once

#include "shared/audio/handles.h"
#include "shared/project/asset_paths.h"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace gantry {

/// An effect that is ready to play.
struct Sound {
    SampleBuffer buffer;
    double seconds = 0;
};

/// A project's effects. Each is loaded when first asked for, and then stays at the same address.
class SoundBank {
public:
    explicit SoundBank(AssetPaths paths) : paths_(std::move(paths)) {}

    /// Null if `reference` is empty or cannot be played.
    const Sound* find(std::string_view reference);
    Problems takeProblems() { return std::exchange(problems_, {}); }

private:
    AssetPaths paths_;
    std::map<std::string, std::optional<Sound>, std::less<>> sounds_;
    Problems problems_;
};

} // namespace gantry
