#include "editor/ui/window/dock.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>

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
    QObject::connect(floats, &QToolButton::clicked, &dock,
                     [&dock] { dock.setFloating(!dock.isFloating()); });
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
}

void Dock::setTitleBarShown(bool shown) {
    titleRow_->setVisible(shown);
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
        panel_->setVisible(isFloating() || geometry().right() >= 0);
    }
    return QDockWidget::event(event);
}

void Dock::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        Q_EMIT escaped();
    } else {
        QDockWidget::keyPressEvent(event);
    }
}

} // namespace gantry
