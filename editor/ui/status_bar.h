#pragma once

#include "editor/ui/scene/scene_input.h"

#include <QLabel>
#include <QStatusBar>

namespace gantry {

/// What the current tool does, where the pointer is, and the zoom or the tick.
class StatusBar : public QStatusBar {
public:
    StatusBar(Editor& editor, const SceneInput& input);

private:
    void refresh();

    Editor& editor_;
    QLabel* hint_;
    QLabel* pointer_;
    QLabel* zoom_;
    QTimer notice_; ///< Runs while a passing message stands in for the hint.
};

} // namespace gantry
