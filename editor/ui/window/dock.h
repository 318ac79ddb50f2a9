#pragma once

#include <QDockWidget>

namespace gantry {

/// The frame of one panel. Among tabs it has no title bar, since its tab says the same.
class Dock : public QDockWidget {
    Q_OBJECT

public:
    Dock(const QString& title, QWidget* panel);

    const QString& title() const { return title_; }
    void setTitleBarShown(bool shown);
    void toggleFloating();
    /// Opens it if it is closed, and brings its tab to the front.
    void reveal();
    /// Gives the keyboard to the control that had it last, or else to the first.
    void focusPanel();
    /// Tears it out of its tabs, as if its title bar had been dragged to `pointer` on the screen.
    void beginDrag(QPoint pointer);

Q_SIGNALS:
    /// It had the keyboard, and is going out of sight or has had Escape pressed in it.
    void focusGivenUp();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void giveUpFocus();

    QString title_;
    QWidget* panel_;
    QWidget* titleRow_;
};

} // namespace gantry
