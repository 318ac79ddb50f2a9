#pragma once

#include "editor/ui/common/theme.h"

#include <QPalette>

namespace gantry {

/// The colours of one theme.
struct Scheme {
    // What is written and drawn. No two are alike, so that each can be told by its value.
    QRgb accent, text, dimText, disabledText, playing, warning, error;
    // What it is written on.
    QRgb window, field, card, button, selection, primary, primaryHover;
    // Lines.
    QRgb border, gap;
};

const Scheme& schemeOf(Theme theme);

QPalette paletteOf(const Scheme& scheme);

/// Writes the scheme's colours in the place of `@accent`, `@dimText` and so on.
QString fillIn(QString styleSheet, const Scheme& scheme);

} // namespace gantry
