#pragma once

#include <QStringList>

namespace gantry::test {

/// What the source tree at `root` does that the table of layers forbids, one line for each fault.
QStringList layeringFaults(const QString& root);

} // namespace gantry::test
