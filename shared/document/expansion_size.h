#pragma once

#include "shared/document/prefabs.h"

// Prefabs multiply, so a few lines can ask for more memory than there is. These limits are checked
// before it is taken.

namespace gantry {

struct ExpansionSize {
    std::size_t entities = 0;
    std::size_t bytes = 0; ///< Of their text and values, counted alike on every machine.

    ExpansionSize& operator+=(const ExpansionSize& other);
};

ExpansionSize sizeOf(const Expansion& expansion);

/// Nothing while it is within the limits of a prefab.
std::optional<Problem> oversizedPrefab(const ExpansionSize& size, const std::string& reference);
/// Nothing while it is within the limits of a level.
std::optional<Problem> oversizedLevel(const ExpansionSize& size);

} // namespace gantry
