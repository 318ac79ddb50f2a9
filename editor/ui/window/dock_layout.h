#pragma once

#include "editor/ui/window/dock.h"
#include "editor/ui/window/panels.h"

#include <QMainWindow>

class QMouseEvent;
class QTabBar;

namespace gantry {

/// Puts each row of the panel table into a dock of the window, where the user left it last time.
class DockLayout : public QObject {
    Q_OBJECT

public:
    DockLayout(QMainWindow& window, const WindowParts& parts);

    /// Null if there is no such panel.
    Dock* find(const QString& title) const;
    /// The one that has the keyboard, or null.
    Dock* focused() const;

    /// Every panel opens again, in its first place and size.
    void reset();
    /// Hides all the panels, or brings back those that it hid.
    void toggleAll();
    /// Keeps the layout, and the window's place and size, for the next start.
    void remember();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        Dock* dock;
        PanelPlace place;
        bool startsClosed;
    };

    void restore();
    void closeUnneeded();
    void putInPlace(const Entry& entry);
    Dock* firstIn(PanelPlace place) const;
    void showTitleBars();
    Dock* dockAt(const QTabBar& tabs, QPoint point) const;
    bool handleTabs(QTabBar& tabs, QMouseEvent& event);
    void showTabMenu(Dock& dock, QPoint place);

    QMainWindow& window_;
    Editor& editor_;
    std::vector<Entry> entries_;
    Dock* pressed_ = nullptr; ///< Whose tab the mouse is holding.
    QByteArray beforeHiding_; ///< Empty unless toggleAll() has hidden the panels.
};

} // namespace gantry
