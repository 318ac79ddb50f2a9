#include "shared/script/maths.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace gantry::script {
namespace {

using std::numbers::pi;

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

// Each constant in two parts. The first is short enough for its multiples to be exact.
constexpr double quarterTurnHigh = 1.57079632673412561417;
constexpr double quarterTurnLow = 6.07710050650619224932e-11;
constexpr double logTwoHigh = 6.93147180369123816490e-01;
constexpr double logTwoLow = 1.90821492927058770002e-10;

/// The sine of an angle that is `ahead` quarter turns further on, by Taylor's series.
double turnedSine(double radians, int ahead) {
    if (!std::isfinite(radians)) {
        return notANumber;
    }
    const double angle = std::abs(radians) < 1e6 ? radians : std::fmod(radians, 2 * pi);
    const double quarters = std::round(angle / (pi / 2));
    const double rest = angle - quarters * quarterTurnHigh - quarters * quarterTurnLow;
    const int quadrant = (static_cast<int>(quarters) + ahead) & 3;
    const bool isCosine = quadrant % 2 == 1;
    double sum = 1;
    for (int degree = isCosine ? 18 : 19; degree > 1; degree -= 2) {
        sum = 1 - sum * rest * rest / (degree * (degree - 1));
    }
    return (isCosine ? sum : sum * rest) * (quadrant < 2 ? 1 : -1);
}

/// x (1 + r/3 + r²/5 + …), for a small `ratio` r.
double oddSeries(double x, double ratio) {
    double sum = 0;
    for (int divisor = 25; divisor > 0; divisor -= 2) {
        sum = 1.0 / divisor + sum * ratio;
    }
    return x * sum;
}

/// For a slope from 0 to 1. Halving the angle twice keeps the series short.
double gentleAngle(double slope) {
    for (int halving = 0; halving < 2; ++halving) {
        slope /= 1 + std::sqrt(1 + slope * slope);
    }
    return 4 * oddSeries(slope, -slope * slope);
}

double wholePower(double base, int exponent) {
    double result = 1;
    for (int left = std::abs(exponent); left > 0; left /= 2) {
        result *= left % 2 == 1 ? base : 1;
        base *= base;
    }
    return exponent < 0 ? 1 / result : result;
}

} // namespace

double sine(double radians) {
    return turnedSine(radians, 0);
}

double cosine(double radians) {
    return turnedSine(radians, 1);
}

double arcTangent(double y, double x) {
    const double rise = std::abs(y);
    const double run = std::abs(x);
    double acute = 0;
    if (rise == run) {
        acute = rise == 0 ? 0 : pi / 4;
    } else {
        acute = rise < run ? gentleAngle(rise / run) : pi / 2 - gentleAngle(run / rise);
    }
    return std::copysign(x < 0 ? pi - acute : acute, y);
}

double exponential(double x) {
    if (std::isnan(x)) {
        return notANumber;
    }
    x = std::clamp(x, -800.0, 800.0); // Beyond these it is zero or infinite anyway.
    const double doublings = std::round(x / std::numbers::ln2);
    const double rest = x - doublings * logTwoHigh - doublings * logTwoLow;
    double sum = 1;
    for (int degree = 16; degree > 0; --degree) {
        sum = 1 + sum * rest / degree;
    }
    return std::ldexp(sum, static_cast<int>(doublings));
}

double logarithm(double x) {
    if (x == 0 || x == infinity) {
        return x == 0 ? -infinity : infinity;
    }
    if (x < 0 || std::isnan(x)) {
        return notANumber;
    }
    int doublings = 0;
    double rest = std::frexp(x, &doublings);
    if (rest < 1 / std::numbers::sqrt2) {
        rest *= 2;
        --doublings;
    }
    const double ratio = (rest - 1) / (rest + 1);
    return doublings * logTwoHigh + (doublings * logTwoLow + 2 * oddSeries(ratio, ratio * ratio));
}

double logarithm(double x, double base) {
    const double result = logarithm(x) / logarithm(base);
    return power(base, std::round(result)) == x ? std::round(result) : result;
}

double power(double base, double exponent) {
    const bool isWhole = exponent == std::trunc(exponent);
    if (isWhole && std::abs(exponent) <= 1024) {
        return wholePower(base, static_cast<int>(exponent));
    }
    if (base < 0 && !isWhole) {
        return notANumber;
    }
    if (exponent == 0.5) {
        return std::sqrt(base);
    }
    const double size = std::abs(base) == 1 ? 1 : exponential(exponent * logarithm(std::abs(base)));
    return base < 0 && std::abs(std::fmod(exponent, 2)) == 1 ? -size : size;
}

} // namespace gantry::script
