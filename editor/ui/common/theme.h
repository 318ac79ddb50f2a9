#pragma once

#include <QColor>
#include <QIcon>

#include <cstdint>
#include <functional>

class QApplication;
class QObject;

namespace gantry {

enum class Theme : std::uint8_t { Dark, Light };

/// For panels and dialogs. They change with the theme, so read them when painting.
namespace colours {
extern const QRgb& accent;
extern const QRgb& text;
extern const QRgb& dimText;
extern const QRgb& disabledText;
extern const QRgb& playing;
extern const QRgb& warning;
extern const QRgb& error;
} // namespace colours

/// For whatever is drawn over the scene, which shows the game and so is dark in every theme.
namespace sceneColours {
constexpr QRgb accent = 0xff4db2ff;
constexpr QRgb text = 0xffd9dee7;
constexpr QRgb dimText = 0xff98a2b3;
constexpr QRgb disabledText = 0xff667083;
constexpr QRgb playing = 0xff4fd68c;
constexpr QRgb warning = 0xfff2bb4f;
constexpr QRgb error = 0xffff7878;
} // namespace sceneColours

inline QColor faded(QRgb colour, int alpha) {
    return {qRed(colour), qGreen(colour), qBlue(colour), alpha};
}

/// Sets the style and the font, and starts in the dark theme.
void applyTheme(QApplication& application);

void setTheme(Theme theme);

/// For what has kept one of `colours`, such as a list's items. Lasts as long as `context`.
void onThemeChanged(QObject* context, const std::function<void()>& recolour);

/// One of the line icons in `assets/icons`, sharp at any size. Given one of `colours`, it follows
/// the theme by itself.
QIcon icon(const QString& name, QRgb colour = colours::text);

} // namespace gantry
