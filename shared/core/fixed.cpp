#include "shared/core/fixed.h"

#include <cmath>

namespace gantry {

double shortestDecimal(Fixed value) {
    // Five places always suffice, because 0.00001 is finer than one step.
    for (const double scale : {1e0, 1e1, 1e2, 1e3, 1e4, 1e5}) {
        const double candidate = std::round(value.toDouble() * scale) / scale;
        if (Fixed::fromDouble(candidate) == value) {
            return candidate;
        }
    }
    return value.toDouble();
}

} // namespace gantry
