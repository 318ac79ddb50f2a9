#include "tests/support/suite.h"

#include <QStringList>

#include <typeinfo>

namespace gantry::test {
namespace {

/// Qt passes a class in which it finds nothing to run, as when `Q_OBJECT` is left out.
bool hasTests(const QObject& suite) {
    const QMetaObject& type = *suite.metaObject();
    if (&type == &QObject::staticMetaObject || type.methodCount() == type.methodOffset()) {
        qCritical("The test class %s has no slots, or no Q_OBJECT.", typeid(suite).name());
        return false;
    }
    return true;
}

} // namespace

std::vector<SuiteMaker>& suites() {
    static std::vector<SuiteMaker> list;
    return list;
}

int runSuites(int argc, char** argv) {
    QStringList arguments(argv, argv + argc);
    const bool named = arguments.size() > 1 && !arguments[1].startsWith('-');
    const QString wanted = named ? arguments.takeAt(1) : QString();
    // With several classes in one program, Qt's handler catches its own signal and never ends.
    arguments << "-nocrashhandler";
    int ran = 0;
    int failed = 0;
    for (const SuiteMaker& make : suites()) {
        const auto suite = make();
        if (!named || QString(suite->metaObject()->className()).section("::", -1) == wanted) {
            failed += hasTests(*suite) ? QTest::qExec(suite.get(), arguments) : 1;
            ++ran;
        }
    }
    if (ran == 0) {
        qCritical("No test class is named %s.", qPrintable(wanted));
    }
    return ran == 0 || failed > 0 ? 1 : 0;
}

} // namespace gantry::test
