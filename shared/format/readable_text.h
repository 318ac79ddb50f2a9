#pragma once

#include "shared/core/problem.h"

// The limits of a file's text. Saving checks them too, so Gantry writes none that it would refuse.

namespace gantry {

/// A value in memory takes many times the room that it does as text.
constexpr std::size_t maxJsonValues = 50'000'000;

/// Measures JSON text against the limits of a file, a piece at a time and without parsing it.
class TextTally {
public:
    void add(std::string_view piece);
    Result<void> check() const;

private:
    std::size_t bytes_ = 0;
    std::size_t values_ = 0;
};

} // namespace gantry
