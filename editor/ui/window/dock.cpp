#include "editor/ui/window/dock.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace gantry {
namespace {

QWidget* holding(QWidget* content) {
    auto* holder = new QWidget;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    layout->addWidget(content);
    return holder;
}

QWidget* makeTitleRow(Dock& dock) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(10, 4, 4, 3);
    layout->setSpacing(0);
    QLabel* label = plainLabel(dock.title(), "title");
    QToolButton* floats = iconButton("float", "Float or dock " + dock.title());
    QToolButton* closes = iconButton("remove", "Close " + dock.title());
    layout->addWidget(label, 1);
    for (QToolButton* button : {floats, closes}) {
        // The Window menu does both from the keyboard, so Tab need not stop here.
        button->setFocusPolicy(Qt::NoFocus);
        layout->addWidget(button);
    }
    QObject::connect(&dock, &Dock::windowTitleChanged, label, &QLabel::setText);
    QObject::connect(floats, &QToolButton::clicked, &dock, &Dock::toggleFloating);
    QObject::connect(closes, &QToolButton::clicked, &dock, &Dock::close);
    return row;
}

} // namespace

Dock::Dock(const QString& title, QWidget* panel)
    : title_(title), panel_(panel), titleRow_(makeTitleRow(*this)) {
    setObjectName(title + " dock");
    setAccessibleName(title);
    setWindowTitle(panel->windowTitle().isEmpty() ? title : panel->windowTitle());
    connect(panel, &QWidget::windowTitleChanged, this, &Dock::setWindowTitle);
    // Choosing another tab should not change the size of the group.
    QSizePolicy policy = panel->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    panel->setSizePolicy(policy);
    setWidget(holding(panel));
    setTitleBarWidget(holding(titleRow_));
    connect(this, &Dock::topLevelChanged, this, [this](bool floats) {
        // Room for its outline, and for the pointer to take hold of its edge.
        const int margin = floats ? 4 : 0;
        widget()->setContentsMargins(margin, 0, margin, margin);
    });
}

void Dock::setTitleBarShown(bool shown) {
    titleRow_->setVisible(shown);
}

void Dock::toggleFloating() {
    giveUpFocus();
    setFloating(!isFloating());
    if (isFloating()) {
        // Left where it was, it would look as if nothing had happened.
        QRect place({}, size().boundedTo({720, 560}).expandedTo({280, 280}));
        place.moveCenter(parentWidget()->geometry().center());
        setGeometry(place);
    }
    reveal();
}

void Dock::reveal() {
    show();
    // Its tab exists only once the window has been laid out with it.
    parentWidget()->layout()->activate();
    raise();
}

void Dock::focusPanel() {
    const auto takesFocus = [this](const QWidget* control) {
        return control && widget()->isAncestorOf(control) && control->isVisible() &&
               control->isEnabled() && (control->focusPolicy() & Qt::TabFocus) != 0;
    };
    QWidget* chosen = widget()->focusWidget();
    for (QWidget* next = nextInFocusChain(); !takesFocus(chosen) && next != this;
         next = next->nextInFocusChain()) {
        chosen = next;
    }
    activateWindow();
    (takesFocus(chosen) ? chosen : widget())->setFocus(Qt::ShortcutFocusReason);
}

void Dock::beginDrag(QPoint pointer) {
    setTitleBarShown(true);
    titleBarWidget()->layout()->activate();
    layout()->invalidate();
    layout()->activate();
    const QPoint grip(30, titleRow_->height() / 2);
    const QPoint away = grip + QPoint(QApplication::startDragDistance() + 1, 0);
    QMouseEvent press(QEvent::MouseButtonPress, grip, mapToGlobal(grip), Qt::LeftButton,
                      Qt::LeftButton, {});
    QMouseEvent move(QEvent::MouseMove, away, pointer, Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(this, &press);
    QApplication::sendEvent(this, &move);
}

bool Dock::event(QEvent* event) {
    // Qt only moves a tab that is behind out of sight, where Tab would still lead into it.
    if (event->type() == QEvent::Move || event->type() == QEvent::Show) {
        const bool isInFront = isFloating() || geometry().right() >= 0;
        if (!isInFront) {
            giveUpFocus();
        }
        panel_->setVisible(isInFront);
    } else if (event->type() == QEvent::Close) {
        giveUpFocus();
    }
    return QDockWidget::event(event);
}

/// Qt would pass it to the next control, where the next shortcut might be typed as a name.
void Dock::giveUpFocus() {
    if (isAncestorOf(QApplication::focusWidget())) {
        Q_EMIT focusGivenUp();
    }
}

void Dock::paintEvent(QPaintEvent* /*event*/) {
    if (isFloating()) {
        QPainter painter(this);
        painter.setPen(palette().mid().color());
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

void Dock::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        Q_EMIT focusGivenUp();
    } else {
        QDockWidget::keyPressEvent(event);
    }
}

} // namespace gantry
