#pragma once

#include "shared/core/problem.h"
#include "shared/sim/buttons.h"

namespace gantry {

/// The buttons of every tick of a run, as runs of ticks with the same buttons.
class Inputs {
public:
    /// Over 190 days of play, and far from the limit of an int.
    static constexpr int maxTicks = 1'000'000'000;

    /// Reads text such as `30 right, 12 right jump, 60`. Line breaks separate runs as commas do.
    static Result<Inputs> parse(std::string_view text);
    std::string toText() const;

    void append(Buttons buttons, int ticks = 1);
    /// Cuts it to `ticks`, or lengthens it with no buttons held.
    void resize(int ticks);
    int length() const { return runs_.empty() ? 0 : runs_.back().end; }
    /// Ticks count from zero. Past the end nothing is held.
    Buttons at(int tick) const;

    bool operator==(const Inputs&) const = default;

private:
    struct Run {
        int end; ///< The tick after its last.
        Buttons buttons;

        bool operator==(const Run&) const = default;
    };

    std::vector<Run> runs_;
};

} // namespace gantry
