#pragma once

#include <QTest>

#include <functional>
#include <source_location>
#include <stdexcept>
#include <string>

namespace gantry::test {

/// Far longer than anything takes, even on a busy machine: only a fault waits it out.
constexpr int patienceMs = 120'000;

/// Handles events until it is so, and throws if it never is.
inline void waitUntil(const std::function<bool()>& isSo,
                      std::source_location caller = std::source_location::current()) {
    if (!QTest::qWaitFor(isSo, patienceMs)) {
        throw std::runtime_error(std::string("Waited in vain at ") + caller.file_name() + ":" +
                                 std::to_string(caller.line()));
    }
}

} // namespace gantry::test
