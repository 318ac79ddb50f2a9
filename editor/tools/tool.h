#pragma once

#include "editor/model/open_level.h"
#include "editor/tools/stage_index.h"

#include <cmath>

namespace gantry {

/// The mouse, without a window system.
struct Pointer {
    glm::vec2 pixel{0};
    bool shift = false;
    bool control = false;
    bool alt = false;
    bool again = false; ///< A press where the last one was.
};

/// In pixels.
struct Arrow {
    glm::vec2 from;
    glm::vec2 to;
};

struct Snap {
    bool enabled = true;
    double step = 0.5;

    /// Control reverses the setting for as long as it is held.
    double apply(double cells, const Pointer& pointer) const {
        constexpr double finest = 0.01;
        const double grid = enabled != pointer.control ? step : finest;
        return std::round(cells / grid) * grid;
    }
};

/// What a tool works on. It refers to things that outlive any gesture.
struct ToolContext {
    OpenLevel& level;
    const View& view;
    const LookSizes& sizes;
    const Snap& snap;
    StageIndex& index; ///< Of the level's Stage, by `sizes`.
};

/// One press, drag and release. Destroying it before finish() cancels it, and leaves no trace.
class Gesture {
public:
    Gesture() = default;
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;
    virtual ~Gesture() = default;

    virtual void update(const Pointer& pointer) = 0;
    virtual void finish() = 0;
    /// A rectangle to show while it lasts, in pixels.
    virtual std::optional<Area> band() const { return std::nullopt; }
    virtual std::optional<Arrow> arrow() const { return std::nullopt; }
    /// What it has done so far, in numbers, to show beside the pointer.
    virtual std::string readout() const { return {}; }
};

} // namespace gantry
