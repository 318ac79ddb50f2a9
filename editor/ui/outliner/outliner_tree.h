#pragma once

#include "shared/document/document.h"

#include <QTreeView>

#include <set>

namespace gantry {

/// Shows an OutlinerModel, with toggles that hide and lock at the end of each row. A branch that
/// was open is open again when its row has been moved, filtered out or undone.
class OutlinerTree final : public QTreeView {
public:
    explicit OutlinerTree(QAbstractItemModel& model);

    /// Opens every branch, or goes back to those that the designer opened.
    void setAllOpen(bool allOpen);

    /// Where a row has the toggle for OutlinerModel::hiddenRole or lockedRole.
    static QRect toggleArea(const QRect& row, int role);

protected:
    bool viewportEvent(QEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// The role of the toggle at a point of the viewport, or zero.
    int toggleAt(QPoint point) const;
    void reopen(const QModelIndex& parent, int first, int last);
    void reopenAll();

    std::set<EntityId> open_;
    bool allOpen_ = false;
    bool isToggling_ = false; ///< From a press on a toggle until its release.
};

} // namespace gantry
