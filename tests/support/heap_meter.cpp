#include "tests/support/heap_meter.h"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

thread_local gantry::test::HeapUse use;

std::int64_t sizeOfBlock(void* block) {
    return static_cast<std::int64_t>(malloc_usable_size(block));
}

} // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    void* block = std::malloc(std::max<std::size_t>(size, 1));
    ++use.allocations;
    use.askedBytes += static_cast<std::int64_t>(size);
    use.keptBytes += sizeOfBlock(block);
    use.peakBytes = std::max(use.peakBytes, use.keptBytes);
    return block;
}

void* operator new(std::size_t size) {
    if (void* block = operator new(size, std::nothrow)) {
        return block;
    }
    throw std::bad_alloc();
}

void operator delete(void* block) noexcept {
    use.keptBytes -= sizeOfBlock(block);
    std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
    operator delete(block);
}

namespace gantry::test {

HeapUse heapUseOf(const std::function<void()>& work) {
    use = {};
    work();
    return use;
}

} // namespace gantry::test
