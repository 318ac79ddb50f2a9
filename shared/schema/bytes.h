#pragma once

#include <cstddef>
#include <cstring>

// A value among the bytes of a live component, whatever its alignment.

namespace gantry {

template <class T>
T load(const std::byte* place) {
    T value{};
    std::memcpy(&value, place, sizeof value);
    return value;
}

template <class T>
void store(std::byte* place, const T& value) {
    std::memcpy(place, &value, sizeof value);
}

} // namespace gantry
