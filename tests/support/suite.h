#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>
#include <vector>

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
