#pragma once

#include "shared/core/random.h"
#include "shared/replay/inputs.h"

#include <vector>

namespace gantry::test {

/// Runs of up to `longest` ticks, in each of which a third of `buttons` are held.
inline Inputs wandering(Random& random, int ticks, int longest,
                        const std::vector<Button>& buttons) {
    Inputs inputs;
    while (inputs.length() < ticks) {
        Buttons held;
        for (const Button button : buttons) {
            if (random.between(1, 3) == 1) {
                held.add(button);
            }
        }
        inputs.append(held, random.between(1, longest));
    }
    return inputs;
}

} // namespace gantry::test
