#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <vector>

namespace gantry {

/// A box in the level, in cells. The default holds nothing.
struct Extent {
    glm::vec3 min{std::numeric_limits<float>::max()};
    glm::vec3 max{std::numeric_limits<float>::lowest()};

    void include(const Extent& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }
};

/// Numbered boxes that come, move and go, in a loose quadtree: each lies in the smallest square
/// that is no narrower than it, by its middle. So a huge one costs no more than a small one.
class ExtentTree {
public:
    void set(std::uint32_t number, const Extent& extent);
    void erase(std::uint32_t number);

    /// The boxes that `isWanted`, in no order. It must want whatever holds one that it wants.
    std::vector<std::uint32_t> find(const std::function<bool(const Extent&)>& isWanted) const;

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    struct Item {
        std::uint32_t number;
        Extent extent;
    };
    struct Square {
        Extent around; ///< All that has ever been in or below it.
        std::array<std::uint32_t, 4> quarters{none, none, none, none};
        std::vector<Item> items;
    };
    struct Slot {
        std::uint32_t square = none;
        std::uint32_t item = 0;
    };

    std::vector<Square> squares_ = std::vector<Square>(1); ///< The whole world first.
    std::vector<Slot> slots_;                              ///< By number.
};

} // namespace gantry
