#pragma once

#include <QColor>
#include <QIcon>

class QApplication;

namespace gantry {

namespace colours {
constexpr QRgb accent = 0xff4db2ff;
constexpr QRgb text = 0xffd9dee7;
constexpr QRgb dimText = 0xff8d97a8;
constexpr QRgb disabledText = 0xff586070;
constexpr QRgb playing = 0xff4fd68c;
constexpr QRgb warning = 0xfff2bb4f;
constexpr QRgb error = 0xffff6b6b;
} // namespace colours

void applyTheme(QApplication& application);

/// One of the line icons in `assets/icons`, sharp at any size.
QIcon icon(const QString& name, QRgb colour = colours::text);

} // namespace gantry
