#include "shared/core/angles.h"

namespace gantry {
namespace {

/// Series are summed with 30 fractional bits, so that rounding to Fixed hides their error.
constexpr std::int64_t one = std::int64_t{1} << 30U;
constexpr std::int64_t pi = 3'373'259'426;
constexpr std::int64_t halfTurn = 180 * Fixed::rawOne;

/// From 0 to 90 degrees, by Taylor's series.
Fixed sine(Fixed degrees) {
    const std::int64_t radians = degrees.raw() * pi / halfTurn;
    const std::int64_t square = radians * radians / one;
    std::int64_t sum = 0;
    for (std::int64_t term = radians, power = 1; term != 0; power += 2) {
        sum += term;
        term = -term * square / one / ((power + 1) * (power + 2));
    }
    return Fixed::fromRaw((sum * Fixed::rawOne + one / 2) / one);
}

/// For a rise no greater than the run, by Euler's series, whose terms then at least halve.
Fixed arcTangent(Fixed rise, Fixed run) {
    const std::int64_t slope = rise.raw() * one / run.raw();
    const std::int64_t square = slope * slope / one;
    const std::int64_t ratio = square * one / (one + square);
    std::int64_t sum = 0;
    for (std::int64_t term = slope * one / (one + square), even = 2; term != 0; even += 2) {
        sum += term;
        term = term * ratio / one * even / (even + 1);
    }
    return Fixed::fromRaw((sum * halfTurn + pi / 2) / pi);
}

} // namespace

Fixed wrappedAngle(Fixed degrees) {
    const std::int64_t turned = degrees.raw() % (2 * halfTurn);
    if (turned > halfTurn) {
        return Fixed::fromRaw(turned - 2 * halfTurn);
    }
    return Fixed::fromRaw(turned <= -halfTurn ? turned + 2 * halfTurn : turned);
}

Vec2 unitAt(Fixed degrees) {
    const Fixed angle = wrappedAngle(degrees);
    const bool isLeft = abs(angle) > 90_fx;
    const Fixed acute = isLeft ? 180_fx - abs(angle) : abs(angle);
    return {sine(90_fx - acute) * (isLeft ? -1 : 1), sine(acute) * angle.sign()};
}

Fixed angleOf(Vec2 vector) {
    if (vector == Vec2{}) {
        return {};
    }
    const Fixed run = abs(vector.x);
    const Fixed rise = abs(vector.y);
    const Fixed acute = rise <= run ? arcTangent(rise, run) : 90_fx - arcTangent(run, rise);
    const Fixed upper = vector.x.sign() < 0 ? 180_fx - acute : acute;
    return wrappedAngle(vector.y.sign() < 0 ? -upper : upper);
}

} // namespace gantry
