#pragma once

#include <array>

namespace gantry {

struct Speed {
    const char* label;
    double share;
};

constexpr std::array speeds{Speed{"10%", 0.1}, Speed{"25%", 0.25}, Speed{"50%", 0.5},
                            Speed{"100%", 1}, Speed{"200%", 2}};

} // namespace gantry
