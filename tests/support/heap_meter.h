#pragma once

#include <cstdint>
#include <functional>

namespace gantry::test {

struct HeapUse {
    std::int64_t allocations = 0;
    std::int64_t askedBytes = 0; ///< By all those together.
    std::int64_t keptBytes = 0;  ///< Still held when the work ended.
    std::int64_t peakBytes = 0;  ///< The most that it held at once.
};

/// What `work` asks of `operator new` on this thread, which this program replaces.
HeapUse heapUseOf(const std::function<void()>& work);

} // namespace gantry::test
