#pragma once

#include <algorithm>
#include <vector>

namespace gantry {

/// Puts them in order, and keeps each once.
template <class T>
void sortUnique(std::vector<T>& items) {
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());
}

} // namespace gantry
