#pragma once

#include "editor/tools/nudge.h"
#include "editor/tools/region_tool.h"
#include "editor/ui/state/editor.h"

class QKeyEvent;

namespace gantry {

/// The arrows, Page Up and Page Down, which move the selection by the snap step.
class NudgeKeys {
public:
    explicit NudgeKeys(Editor& editor) : editor_(editor) {}

    /// Whether it was one of them. It moves nothing unless `mayMove`.
    bool handle(const QKeyEvent& event, bool mayMove);
    /// Keeps what has been moved so far, as one undo step.
    void end();

    /// Must be told of every release, in play too, to know a repeat from a press.
    void noteRelease(const QKeyEvent& event);
    /// A key that is still down from playing must not move anything once the game has stopped.
    void ignoreHeldKeys() { mayRepeat_ = false; }

private:
    Editor& editor_;
    std::unique_ptr<Nudge> nudge_;
    std::unique_ptr<RegionMove> regionMove_;
    bool mayRepeat_ = false;  ///< A key went down while editing, so its repeats nudge too.
    quint64 lastRelease_ = 0; ///< When a key last came up, by the display's clock.
};

} // namespace gantry
