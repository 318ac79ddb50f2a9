#pragma once

#include "editor/ui/actions/actions.h"
#include "editor/ui/outliner/outliner_model.h"

#include <QLabel>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace gantry {

/// The entity tree, sorted by name, with a filter. Its selection is the level's.
class OutlinerPanel : public QWidget {
public:
    OutlinerPanel(Editor& editor, const Actions& actions);

private:
    void showSelection();
    void takeSelection();
    void rename();
    void showHintIfEmpty();

    Editor& editor_;
    bool syncing_ = false; ///< The tree's selection is changing because of the level, not the user.
    OutlinerModel model_;
    std::unique_ptr<QSortFilterProxyModel> sorted_;
    QLineEdit* filter_;
    QTreeView* tree_ = new QTreeView;
    QLabel* hint_;
};

} // namespace gantry
