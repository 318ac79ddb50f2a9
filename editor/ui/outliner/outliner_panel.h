#pragma once

#include "editor/ui/actions/actions.h"
#include "editor/ui/outliner/filtered_outline.h"
#include "editor/ui/outliner/outliner_tree.h"

#include <QLabel>
#include <QLineEdit>

namespace gantry {

/// The entity tree, with a filter and a context menu. Its selection is the level's.
class OutlinerPanel : public QWidget {
public:
    OutlinerPanel(Editor& editor, const Actions& actions);

private:
    void showSelection();
    void takeSelection();
    void keepSelectionInView();
    void rename();
    void showHintIfEmpty();
    void filter(const QString& text);
    void showMenu(const Actions& actions, QPoint at);

    Editor& editor_;
    bool syncing_ = false; ///< The tree's selection is changing because of the level, not the user.
    bool haveRowsMoved_ = false; ///< Since the selection was last shown.
    OutlinerModel model_;
    FilteredOutline filtered_{model_};
    QLineEdit* filter_;
    OutlinerTree* tree_ = new OutlinerTree(filtered_);
    QLabel* hint_;
};

} // namespace gantry
