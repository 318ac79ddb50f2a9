#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <limits>

namespace gantry {

/// A number with 16 fractional bits, which gives the same result on every machine.
///
/// Results round to nearest with halves away from zero, so a mirrored level plays mirrored. They
/// saturate at about ±32,768 instead of overflowing.
class Fixed {
public:
    static constexpr int fractionBits = 16;
    static constexpr std::int64_t rawOne = std::int64_t{1} << fractionBits;

    constexpr Fixed() = default;

    static constexpr Fixed fromRaw(std::int64_t raw) {
        Fixed result;
        result.raw_ = static_cast<std::int32_t>(raw);
        // A branch that is never taken costs less than clamping every result.
        if (result.raw_ != raw || result.raw_ == -rawLimit - 1) [[unlikely]] {
            result.raw_ = static_cast<std::int32_t>(raw < 0 ? -rawLimit : rawLimit);
        }
        return result;
    }
    static constexpr Fixed fromInt(int whole) { return fromRaw(whole * rawOne); }
    /// For loading and editing only: the simulation never touches a float. NaN gives zero.
    static constexpr Fixed fromDouble(double value) {
        constexpr auto limit = static_cast<double>(rawLimit);
        const double scaled = std::clamp(value * rawOne, -limit, limit);
        if (scaled > 0) {
            return fromRaw(static_cast<std::int64_t>(scaled * 2 + 1) / 2);
        }
        return scaled < 0 ? fromRaw(static_cast<std::int64_t>(scaled * 2 - 1) / 2) : Fixed{};
    }
    /// The smallest step between two values.
    static constexpr Fixed epsilon() { return fromRaw(1); }
    static constexpr Fixed largest() { return fromRaw(rawLimit); }

    constexpr std::int32_t raw() const { return raw_; }
    /// Exact: every Fixed is a double.
    constexpr double toDouble() const { return static_cast<double>(raw_) / rawOne; }
    constexpr float toFloat() const { return static_cast<float>(toDouble()); }
    constexpr int floor() const { return raw_ >> fractionBits; }
    constexpr int sign() const { return static_cast<int>(raw_ > 0) - static_cast<int>(raw_ < 0); }
    constexpr bool isZero() const { return raw_ == 0; }

    constexpr auto operator<=>(const Fixed&) const = default;
    constexpr Fixed operator-() const { return fromRaw(-wide()); }
    constexpr Fixed operator+(Fixed other) const { return fromRaw(wide() + other.raw_); }
    constexpr Fixed operator-(Fixed other) const { return fromRaw(wide() - other.raw_); }
    constexpr Fixed operator*(Fixed other) const { return quotient(wide() * other.raw_, rawOne); }
    constexpr Fixed operator/(Fixed other) const { return quotient(wide() * rawOne, other.raw_); }
    constexpr Fixed operator*(int factor) const { return fromRaw(wide() * factor); }
    constexpr Fixed operator/(int divisor) const { return quotient(wide(), divisor); }
    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }

private:
    static constexpr std::int64_t rawLimit = std::numeric_limits<std::int32_t>::max();

    constexpr std::int64_t wide() const { return raw_; }

    /// Division by zero saturates towards the dividend's sign.
    static constexpr Fixed quotient(std::int64_t dividend, std::int64_t divisor) {
        if (divisor == 0) {
            return fromRaw(std::clamp<std::int64_t>(dividend, -1, 1) * rawLimit);
        }
        const std::int64_t half = (divisor < 0 ? -divisor : divisor) / 2;
        return fromRaw((dividend < 0 ? dividend - half : dividend + half) / divisor);
    }

    std::int32_t raw_ = 0;
};

consteval Fixed operator""_fx(long double value) {
    return Fixed::fromDouble(static_cast<double>(value));
}

consteval Fixed operator""_fx(unsigned long long value) {
    return Fixed::fromInt(static_cast<int>(value));
}

constexpr Fixed abs(Fixed value) {
    return value.sign() < 0 ? -value : value;
}

/// Moves `value` towards `target` by at most `step`, without overshooting.
constexpr Fixed approach(Fixed value, Fixed target, Fixed step) {
    return value < target ? std::min(value + step, target) : std::max(value - step, target);
}

/// The shortest decimal that loads as `value`: 0.1 rather than 0.100006103515625.
double shortestDecimal(Fixed value);

} // namespace gantry
