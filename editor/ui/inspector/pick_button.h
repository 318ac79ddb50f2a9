#pragma once

#include "editor/ui/state/editor.h"

class QToolButton;

namespace gantry {

/// A button after which the next click in the scene names an entity instead of selecting it.
/// Escape, the right mouse button or another tool cancels.
QToolButton* makePickButton(Editor& editor, std::function<void(const EntityId&)> picked);

} // namespace gantry
