#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gantry {

/// Spreads every bit of `value` over the result (the SplitMix64 finaliser).
constexpr std::uint64_t mixBits(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

/// A running 64-bit hash that is the same on every machine. It finds accidents, not forgeries.
class Hasher {
public:
    void addNumber(std::uint64_t number) {
        state_ = mixBits(state_ + 0x9e3779b97f4a7c15U + number);
    }
    void addText(std::string_view text);
    std::uint64_t result() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

/// Sixteen lower-case hexadecimal digits.
std::string formatHex(std::uint64_t number);

} // namespace gantry
