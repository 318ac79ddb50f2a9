#pragma once

#include <span>
#include <string>
#include <string_view>

namespace gantry {

/// Lowers ASCII letters only, so the result does not depend on the locale.
std::string lowerCase(std::string_view text);

/// An identifier as words: `maxFallSpeed` and `max-fall-speed` give "Max fall speed".
std::string toWords(std::string_view identifier);

/// `Did you mean "X"?` for the candidate that `typed` most likely misspells, or empty.
std::string didYouMean(std::string_view typed, std::span<const std::string> candidates);

/// "1 cell", "2 cells". Give `plural` where adding an s is wrong.
std::string counted(std::size_t count, std::string_view singular, std::string_view plural = {});

} // namespace gantry
