#include "shared/schema/component_type.h"

#include <array>
#include <atomic>

namespace gantry {

const char* categoryName(Category category) {
    constexpr std::array names{"Basics", "Physics", "Control", "Combat",  "Gameplay",
                               "Logic",  "Look",    "Scripts", "Internal"};
    return names[static_cast<std::size_t>(category)];
}

std::size_t nextNativeSlot() {
    static std::atomic<std::size_t> count{0};
    return count++;
}

} // namespace gantry
