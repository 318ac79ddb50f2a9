#pragma once

#include "editor/ui/state/editor.h"

class QWidget;

namespace gantry {

/// What a sideways drag works on.
class Scrubbed {
public:
    virtual void beginScrub() = 0;
    /// `notches` since the last call, and positive to the right.
    virtual void scrub(int notches, Qt::KeyboardModifiers modifiers) = 0;
    virtual void endScrub(bool keep) = 0;
    /// The handle was clicked instead.
    virtual void skipScrub() = 0;

protected:
    ~Scrubbed() = default;
};

/// Makes a drag on `handle` scrub `target`, for as long as `owner` lasts. Escape, another mouse
/// button and Editor::gesturesMustEnd take the scrub back.
void addScrubHandle(QWidget& handle, Scrubbed& target, QObject& owner, Editor& editor);

} // namespace gantry
