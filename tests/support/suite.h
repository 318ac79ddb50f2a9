#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>
#include <vector>

// Qt waits five seconds, which a busy machine can need for one frame.
#undef QTRY_VERIFY
#undef QTRY_COMPARE
#define QTRY_VERIFY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 30000)
#define QTRY_COMPARE(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, 30000)

namespace gantry::test {

using SuiteMaker = std::function<std::unique_ptr<QObject>()>;

/// Every test class of this program. A layer's classes share one program, which keeps linking
/// short.
std::vector<SuiteMaker>& suites();

/// Runs the class named by the first argument, with Qt Test's own arguments after it, or all.
int runSuites(int argc, char** argv);

/// Define one of these after a test class. Test files are linked directly, so none is dropped.
template <class Suite>
struct Registered {
    Registered() noexcept {
        suites().emplace_back([] { return std::make_unique<Suite>(); });
    }
};

} // namespace gantry::test
