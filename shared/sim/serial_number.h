#pragma once

#include <atomic>
#include <cstdint>

namespace gantry {

/// Tells one object from every other that there has been, its copies included. Derived state notes
/// it to know what it was derived from. It differs between runs, so it never orders anything.
class SerialNumber {
public:
    SerialNumber() = default;
    SerialNumber(const SerialNumber& /*other*/) {}
    SerialNumber& operator=(const SerialNumber& /*other*/) {
        value_ = next();
        return *this;
    }

    /// Never zero.
    std::uint64_t value() const { return value_; }

private:
    static std::uint64_t next() {
        static std::atomic<std::uint64_t> issued;
        return ++issued;
    }

    std::uint64_t value_ = next();
};

} // namespace gantry
