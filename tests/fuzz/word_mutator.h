#pragma once

#include "tests/fuzz/targets.h"

// Nearly every change of bytes breaks a file's syntax. These changes keep it, and so reach further.

namespace gantry::fuzz {

/// The short words in quotes in the target's seeds and word sources, each once.
Texts wordsOf(const Target& target);

/// Gives a number an extreme value, swaps a quoted word for one of `words`, or moves lines about.
std::string mutateWords(std::string text, const Texts& words, unsigned seed);

} // namespace gantry::fuzz
