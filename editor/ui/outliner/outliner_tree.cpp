#include "editor/ui/outliner/outliner_tree.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/outliner/outliner_model.h"

#include <QDrag>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace gantry {
namespace {

constexpr int toggleWidth = 20;
constexpr std::array toggleRoles{OutlinerModel::lockedRole, OutlinerModel::hiddenRole};

bool isSetAtOrAbove(const QModelIndex& index, int role) {
    QModelIndex row = index;
    while (row.isValid() && !row.data(role).toBool()) {
        row = row.parent();
    }
    return row.isValid();
}

QString toggleHelp(int role, bool isSet) {
    if (role == OutlinerModel::hiddenRole) {
        return isSet ? "Show in the editor" : "Hide in the editor. It still plays.";
    }
    return isSet ? "Unlock" : "Lock, so that it cannot be picked or moved in the scene";
}

/// A toggle shows when it is set, here or above, and on a row that is pointed at or selected.
class RowDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        for (const int role : toggleRoles) {
            if (!showsToggle(option, index, role)) {
                continue;
            }
            const bool isEye = role == OutlinerModel::hiddenRole;
            const char* on = isEye ? "eye-off" : "lock";
            const char* off = isEye ? "eye" : "unlock";
            QRect area(0, 0, 14, 14);
            area.moveCenter(OutlinerTree::toggleArea(option.rect, role).center());
            icon(isSetAtOrAbove(index, role) ? on : off,
                 index.data(role).toBool() ? colours::text : colours::dimText)
                .paint(painter, area);
        }
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (isSetAtOrAbove(index, OutlinerModel::hiddenRole)) {
            option->palette.setColor(QPalette::Text, QColor(colours::disabledText));
        }
        // The name ends before the first toggle, while the row's background runs on under it.
        constexpr int iconAndMargins = 30;
        for (const int role : toggleRoles) {
            if (option->rect.isValid() && showsToggle(*option, index, role)) {
                const int room = OutlinerTree::toggleArea(option->rect, role).left() -
                                 option->rect.left() - iconAndMargins;
                option->text = option->fontMetrics.elidedText(option->text, Qt::ElideRight, room);
            }
        }
    }

private:
    static bool showsToggle(const QStyleOptionViewItem& option, const QModelIndex& index,
                            int role) {
        return index.data(role).isValid() &&
               (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Selected) ||
                isSetAtOrAbove(index, role));
    }
};

} // namespace

OutlinerTree::OutlinerTree(QAbstractItemModel& model) {
    setObjectName("outliner");
    setAccessibleName("Outliner");
    setModel(&model);
    setItemDelegate(new RowDelegate(this));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setExpandsOnDoubleClick(false);
    setDragDropMode(InternalMove);
    setAutoExpandDelay(600);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);

    connect(this, &QTreeView::expanded, this, [this](const QModelIndex& index) {
        if (!allOpen_) {
            open_.insert(OutlinerModel::idOf(index));
        }
    });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { open_.erase(OutlinerModel::idOf(index)); });
    connect(&model, &QAbstractItemModel::rowsInserted, this, &OutlinerTree::reopen);
    connect(&model, &QAbstractItemModel::modelReset, this, &OutlinerTree::reopenAll);
    // A row's flags show on its descendants too.
    connect(&model, &QAbstractItemModel::dataChanged, this, [this] { viewport()->update(); });
}

void OutlinerTree::setAllOpen(bool allOpen) {
    allOpen_ = allOpen;
    if (!allOpen) {
        const QSignalBlocker quiet(this);
        collapseAll();
    }
    reopenAll();
}

QRect OutlinerTree::toggleArea(const QRect& row, int role) {
    const int fromEnd = role == OutlinerModel::lockedRole ? 1 : 2;
    return {row.right() - 2 - fromEnd * toggleWidth, row.top(), toggleWidth, row.height()};
}

bool OutlinerTree::viewportEvent(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: {
        // Kept from the view, so that it neither selects the row nor starts a drag or a renaming.
        const auto& mouse = static_cast<QMouseEvent&>(*event);
        const int role = mouse.button() == Qt::LeftButton ? toggleAt(mouse.pos()) : 0;
        isToggling_ = role != 0;
        if (isToggling_) {
            const QModelIndex index = indexAt(mouse.pos());
            model()->setData(index, !index.data(role).toBool(), role);
            return true;
        }
        break;
    }
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        if (isToggling_) {
            isToggling_ = event->type() == QEvent::MouseMove;
            return true;
        }
        break;
    case QEvent::ToolTip: {
        const auto& help = static_cast<QHelpEvent&>(*event);
        if (const int role = toggleAt(help.pos())) {
            QToolTip::showText(help.globalPos(),
                               toggleHelp(role, indexAt(help.pos()).data(role).toBool()), this);
            return true;
        }
        break;
    }
    default:
        break;
    }
    return QTreeView::viewportEvent(event);
}

/// Qt would drag a picture of the rows, which hides the line that says where they will land.
void OutlinerTree::startDrag(Qt::DropActions actions) {
    QModelIndexList rows = selectedIndexes();
    rows.removeIf(
        [](const QModelIndex& row) { return !row.flags().testFlag(Qt::ItemIsDragEnabled); });
    if (rows.empty()) {
        return;
    }
    auto* drag = new QDrag(this);
    drag->setMimeData(model()->mimeData(rows));
    drag->setPixmap(rows.front().data(Qt::DecorationRole).value<QIcon>().pixmap(16));
    drag->setHotSpot({-20, -6});
    drag->exec(actions, Qt::MoveAction);
}

/// The line under an open branch lies above its first child, but Qt would drop after its last.
void OutlinerTree::dropEvent(QDropEvent* event) {
    const QModelIndex row = indexAt(event->position().toPoint());
    if (dropIndicatorPosition() != BelowItem || !isExpanded(row) || !model()->hasChildren(row)) {
        QTreeView::dropEvent(event);
        return;
    }
    event->setAccepted(model()->dropMimeData(event->mimeData(), Qt::MoveAction, 0, 0, row));
    QDragLeaveEvent leave;
    dragLeaveEvent(&leave);
}

int OutlinerTree::toggleAt(QPoint point) const {
    const QModelIndex index = indexAt(point);
    for (const int role : toggleRoles) {
        if (index.data(role).isValid() && toggleArea(visualRect(index), role).contains(point)) {
            return role;
        }
    }
    return 0;
}

void OutlinerTree::reopen(const QModelIndex& parent, int first, int last) {
    if (open_.empty()) {
        return;
    }
    for (int row = first; row <= last; ++row) {
        const QModelIndex index = model()->index(row, 0, parent);
        if (open_.contains(OutlinerModel::idOf(index))) {
            // With a layout pending, opening a branch only notes it.
            scheduleDelayedItemsLayout();
            expand(index);
        }
        if (model()->hasChildren(index)) {
            reopen(index, 0, model()->rowCount(index) - 1);
        }
    }
}

void OutlinerTree::reopenAll() {
    if (allOpen_) {
        expandAll();
    } else {
        reopen({}, 0, model()->rowCount() - 1);
    }
}

} // namespace gantry
