#pragma once

#include "editor/ui/state/editor.h"

#include <QTreeWidget>

namespace gantry {

/// Every level of a project with its proof. Those of the game come first, ticked and in order.
class LevelChoice : public QWidget {
public:
    LevelChoice(Editor& editor, const Project& project);

    /// The ticked ones, as references, in the order that they now have.
    std::vector<std::string> levels() const;
    /// Calls `changed` whenever a level is ticked or unticked.
    void onChange(std::function<void()> changed);

private:
    void addRow(const std::string& level, bool isInGame);
    void showProofs();
    void moveCurrent(int by);

    Editor& editor_;
    QTreeWidget* list_ = new QTreeWidget;
};

} // namespace gantry
