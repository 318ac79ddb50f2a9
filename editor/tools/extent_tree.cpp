#include "editor/tools/extent_tree.h"

#include <algorithm>
#include <utility>

namespace gantry {

void ExtentTree::set(std::uint32_t number, const Extent& extent) {
    constexpr float worldSide = 65'536;
    constexpr float smallestSide = 16;
    erase(number);
    const glm::vec2 size(extent.max - extent.min);
    const glm::vec2 middle = glm::vec2(extent.min) + size / 2.0F;
    const float needed = std::max({size.x, size.y, smallestSide});
    std::uint32_t square = 0;
    glm::vec2 centre(0);
    squares_[square].around.include(extent);
    for (float side = worldSide / 2; side >= needed; side /= 2) {
        const glm::bvec2 isHigh = glm::greaterThanEqual(middle, centre);
        const std::size_t quarter = (isHigh.x ? 1U : 0U) + (isHigh.y ? 2U : 0U);
        if (squares_[square].quarters[quarter] == none) {
            squares_[square].quarters[quarter] = static_cast<std::uint32_t>(squares_.size());
            squares_.emplace_back();
        }
        square = squares_[square].quarters[quarter];
        squares_[square].around.include(extent);
        centre += (glm::vec2(isHigh) - 0.5F) * side;
    }
    slots_.resize(std::max<std::size_t>(slots_.size(), number + 1));
    slots_[number] = {square, static_cast<std::uint32_t>(squares_[square].items.size())};
    squares_[square].items.push_back({number, extent});
}

void ExtentTree::erase(std::uint32_t number) {
    if (number >= slots_.size() || slots_[number].square == none) {
        return;
    }
    const Slot slot = std::exchange(slots_[number], {});
    std::vector<Item>& items = squares_[slot.square].items;
    items[slot.item] = items.back();
    slots_[items.back().number].item = slot.item;
    items.pop_back();
}

std::vector<std::uint32_t>
ExtentTree::find(const std::function<bool(const Extent&)>& isWanted) const {
    std::vector<std::uint32_t> found;
    for (std::vector<std::uint32_t> waiting{0}; !waiting.empty();) {
        const Square& square = squares_[waiting.back()];
        waiting.pop_back();
        for (const Item& item : square.items) {
            if (isWanted(item.extent)) {
                found.push_back(item.number);
            }
        }
        for (const std::uint32_t quarter : square.quarters) {
            if (quarter != none && isWanted(squares_[quarter].around)) {
                waiting.push_back(quarter);
            }
        }
    }
    return found;
}

} // namespace gantry
