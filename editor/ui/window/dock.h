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
    /// Opens it if it is closed, and brings its tab to the front.
    void reveal();
    /// Gives the keyboard to the control that had it last, or else to the first.
    void focusPanel();
    /// Tears it out of its tabs, as if its title bar had been dragged to `pointer` on the screen.
    void beginDrag(QPoint pointer);

Q_SIGNALS:
    /// Escape was pressed in the panel, which had no use for it.
    void escaped();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString title_;
    QWidget* panel_;
    QWidget* titleRow_;
};

} // namespace gantry
