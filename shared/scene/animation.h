#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace gantry {

/// How a layer's `time` becomes a place in its clip, whose length only the model knows.
enum class Timing : std::uint8_t {
    Loop,    ///< Seconds, starting again at the end.
    Hold,    ///< Seconds, staying at the end.
    Cycles,  ///< Lengths of the clip, starting again at the end.
    Fitted,  ///< From 0, the start, to 1, the end.
    Gesture, ///< Seconds. It moves only the nodes that it has keys for, and is over at the end.
};

/// One clip, mixed over the layers before it.
struct ClipLayer {
    std::string_view clip;
    std::string_view fallback; ///< For a model without `clip`. Without either, it idles.
    Timing timing = Timing::Loop;
    float time = 0;
    float weight = 1;
};

/// What a model's nodes are asked to do. By default they are at rest.
struct Animation {
    std::optional<float> idleTime; ///< Seconds into `idle`, which loops beneath the layers.
    std::vector<ClipLayer> layers;
    std::optional<float> aim; ///< Degrees that the node named `aim` then turns about its z axis.
};

} // namespace gantry
