#pragma once

#include "editor/ui/common/theme.h"

namespace gantry {

class Editor;

/// Shows it at once, and remembers it.
void chooseTheme(Editor& editor, Theme theme);
Theme chosenTheme(Editor& editor);

/// While `owner` lasts, a ring is drawn around any control that the keyboard has moved the focus
/// to.
void ringKeyboardFocus(QObject& owner);

} // namespace gantry
