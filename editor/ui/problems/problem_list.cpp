#include "editor/ui/problems/problem_list.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <utility>

namespace gantry {
namespace {

constexpr int rowHeight = 28;
constexpr int buttonPadding = 10;

class RowPainter final : public QStyledItemDelegate {
public:
    explicit RowPainter(ProblemList& list) : QStyledItemDelegate(&list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return {0, rowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QRect button = list_.fixButton(index.row());
        QStyleOptionViewItem beside = option;
        if (!button.isEmpty()) {
            beside.rect.setRight(button.left() - 6);
        }
        QStyledItemDelegate::paint(painter, beside, index);
        if (button.isEmpty()) {
            return;
        }
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const bool isLit =
            option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Selected);
        painter->setPen(isLit ? QColor(colours::accent) : option.palette.mid().color());
        painter->setBrush(option.palette.alternateBase());
        painter->drawRoundedRect(QRectF(button).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter->setPen(QColor(colours::accent));
        painter->drawText(
            button, Qt::AlignCenter,
            option.fontMetrics.elidedText(index.data(ProblemList::fixLabelRole).toString(),
                                          Qt::ElideMiddle, button.width() - buttonPadding));
        painter->restore();
    }

private:
    ProblemList& list_;
};

} // namespace

ProblemList::ProblemList() {
    setObjectName("problems");
    setAccessibleName("Problems");
    setAccessibleDescription("Enter goes to a problem, and Ctrl+Enter fixes it.");
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new RowPainter(*this));
    keepDeleteKeys(*this);
}

QRect ProblemList::fixButton(int row) const {
    const QString label = item(row)->data(fixLabelRole).toString();
    const QRect line = visualItemRect(item(row));
    const int width =
        std::min(fontMetrics().horizontalAdvance(label) + 2 * buttonPadding, line.width() / 3);
    return label.isEmpty()
               ? QRect()
               : QRect(line.right() - width - 6, line.top() + 3, width, line.height() - 6);
}

void ProblemList::mousePressEvent(QMouseEvent* event) {
    QListWidget::mousePressEvent(event);
    const bool isClick =
        event->type() == QEvent::MouseButtonPress && event->button() == Qt::LeftButton;
    pressedRow_ = isClick ? indexAt(event->position().toPoint()).row() : -1;
}

void ProblemList::mouseReleaseEvent(QMouseEvent* event) {
    QListWidget::mouseReleaseEvent(event);
    const QPoint point = event->position().toPoint();
    const int row = std::exchange(pressedRow_, -1);
    if (row < 0 || row != indexAt(point).row()) {
        return;
    }
    if (fixButton(row).contains(point)) {
        Q_EMIT fixWanted(row);
    } else {
        Q_EMIT chosen(row);
    }
}

void ProblemList::keyPressEvent(QKeyEvent* event) {
    if (currentRow() < 0 || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)) {
        QListWidget::keyPressEvent(event);
    } else if (event->modifiers() & Qt::ControlModifier) {
        Q_EMIT fixWanted(currentRow());
    } else {
        Q_EMIT chosen(currentRow());
    }
}

} // namespace gantry
