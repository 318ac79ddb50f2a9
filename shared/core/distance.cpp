#include "shared/core/distance.h"

namespace gantry {

Fixed length(Vec2 vector) {
    const auto squared = [](Fixed side) {
        return static_cast<std::uint64_t>(std::int64_t{side.raw()} * side.raw());
    };
    const std::uint64_t square = squared(vector.x) + squared(vector.y);
    std::uint64_t root = 0;
    for (std::uint64_t bit = std::uint64_t{1} << 31U; bit != 0; bit >>= 1U) {
        if ((root + bit) * (root + bit) <= square) {
            root += bit;
        }
    }
    return Fixed::fromRaw(static_cast<std::int64_t>(root));
}

Vec2 shortened(Vec2 vector, Fixed limit) {
    const Fixed whole = length(vector);
    if (whole <= limit) {
        return vector;
    }
    // Multiplied first, since the ratio by itself would lose most of its digits.
    const auto share = [&](Fixed side) {
        return Fixed::fromRaw(std::int64_t{side.raw()} * limit.raw() / whole.raw());
    };
    return {share(vector.x), share(vector.y)};
}

} // namespace gantry
