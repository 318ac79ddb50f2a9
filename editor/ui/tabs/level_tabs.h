#pragma once

#include "editor/ui/state/editor.h"

#include <QTabBar>

namespace gantry {

/// A tab for each open level and prefab.
class LevelTabs : public QTabBar {
public:
    explicit LevelTabs(Editor& editor);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void refresh();
    void close(int tab);

    Editor& editor_;
};

} // namespace gantry
