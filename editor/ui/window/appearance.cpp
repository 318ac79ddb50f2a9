#include "editor/ui/window/appearance.h"

#include "editor/ui/state/preferences.h"

#include <QApplication>
#include <QFocusEvent>
#include <QPainter>
#include <QPointer>
#include <QWidget>

#include <utility>

namespace gantry {
namespace {

constexpr auto themeKey = "theme";

class Ring final : public QWidget {
public:
    explicit Ring(QWidget& control) : QWidget(&control) {
        setObjectName("focus ring");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(control.size());
        show();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(colours::accent), 2));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 4, 4);
    }
};

class FocusWatcher final : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::FocusIn && watched == QApplication::focusWidget()) {
            follow(*QApplication::focusWidget(), static_cast<QFocusEvent*>(event)->reason());
        } else if (event->type() == QEvent::MouseButtonPress) {
            dropRing();
        } else if (event->type() == QEvent::Resize && ring_ && watched == ring_->parent()) {
            ring_->resize(ring_->parentWidget()->size());
        }
        return false;
    }

private:
    void follow(QWidget& control, Qt::FocusReason reason) {
        if (ring_ && ring_->parent() == &control) {
            return;
        }
        dropRing();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason ||
            reason == Qt::ShortcutFocusReason) {
            ring_ = new Ring(control);
        }
    }

    /// Not at once, since Qt may be walking the control's children.
    void dropRing() {
        if (Ring* ring = std::exchange(ring_, nullptr)) {
            ring->hide();
            ring->deleteLater();
        }
    }

    QPointer<Ring> ring_;
};

} // namespace

void chooseTheme(Editor& editor, Theme theme) {
    preferencesOf(editor).set(themeKey, theme == Theme::Light ? "light" : "dark");
    setTheme(theme);
}

Theme chosenTheme(Editor& editor) {
    return preferencesOf(editor).value(themeKey) == "light" ? Theme::Light : Theme::Dark;
}

void ringKeyboardFocus(QObject& owner) {
    qApp->installEventFilter(new FocusWatcher(&owner));
}

} // namespace gantry
