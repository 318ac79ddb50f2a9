#pragma once

#include "editor/ui/actions/actions.h"

class QLabel;
class QToolButton;
class QTreeView;

namespace gantry {

class LayersModel;

/// The level's layers: their order, which one is painted on, and its settings.
class LayersPanel : public QWidget {
public:
    LayersPanel(Editor& editor, const Actions& actions);

private:
    QLayout* makeButtons(const Actions& actions);
    void showActive();

    Editor& editor_;
    LayersModel* model_;
    QTreeView* list_;
    QLabel* advice_;
    QToolButton* layoutButton_;
    bool isFollowing_ = false; ///< The list's current row is being set from the level.
};

} // namespace gantry
