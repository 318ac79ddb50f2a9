#pragma once

#include "shared/core/fixed.h"
#include "shared/format/json_writer.h"

#include <QTest>

// Lets QCOMPARE show what differed.

namespace gantry {

inline char* toString(Fixed number) {
    return QTest::toString(number.toDouble());
}

inline char* toString(const Value& value) {
    return qstrdup(toJson(value).c_str());
}

inline char* toString(const Record& record) {
    return toString(Value(record));
}

} // namespace gantry

/// QCOMPARE for standard strings, which Qt Test cannot print.
#define COMPARE_TEXT(actual, expected)                                                             \
    QCOMPARE(QString::fromStdString(std::string(actual)),                                          \
             QString::fromStdString(std::string(expected)))
