#include "editor/ui/window/dock_layout.h"

#include "editor/ui/common/widgets.h"
#include "editor/ui/state/editor.h"
#include "editor/ui/state/preferences.h"

#include <QApplication>
#include <QJsonArray>
#include <QLayout>
#include <QMenu>
#include <QMouseEvent>
#include <QScreen>
#include <QTabBar>
#include <QTimer>

#include <algorithm>
#include <utility>

namespace gantry {
namespace {

constexpr auto layoutKey = "layout";

Qt::DockWidgetArea areaOf(PanelPlace place) {
    switch (place) {
    case PanelPlace::Right:
        return Qt::RightDockWidgetArea;
    case PanelPlace::Bottom:
        return Qt::BottomDockWidgetArea;
    case PanelPlace::UpperLeft:
    case PanelPlace::LowerLeft:
        break;
    }
    return Qt::LeftDockWidgetArea;
}

QByteArray bytesOf(const QJsonValue& text) {
    return QByteArray::fromBase64(text.toString().toLatin1());
}

} // namespace

DockLayout::DockLayout(QMainWindow& window, const WindowParts& parts)
    : QObject(&window), window_(window), editor_(parts.editor) {
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.installEventFilter(this);
    for (const Panel& panel : panelTable()) {
        auto* dock = new Dock(panel.title, panel.make(parts));
        entries_.push_back({dock, panel.place, panel.startsClosed});
        // Queued, since these come while the docks are still being moved.
        connect(dock, &Dock::visibilityChanged, this, &DockLayout::showTitleBars,
                Qt::QueuedConnection);
        connect(dock, &Dock::topLevelChanged, this, &DockLayout::showTitleBars,
                Qt::QueuedConnection);
        connect(dock, &Dock::dockLocationChanged, this, &DockLayout::showTitleBars,
                Qt::QueuedConnection);
        connect(dock, &Dock::focusGivenUp, this, [this] {
            window_.activateWindow();
            Q_EMIT editor_.sceneFocusRequested();
        });
    }
    connect(&editor_, &Editor::panelRequested, this, [this](const QString& title) {
        if (Dock* dock = find(title)) {
            if (!beforeHiding_.isEmpty()) {
                toggleAll();
            }
            dock->reveal();
        }
    });
    restore();
    closeUnneeded();
}

Dock* DockLayout::find(const QString& title) const {
    const auto found = std::ranges::find_if(
        entries_, [&](const Entry& entry) { return entry.dock->title() == title; });
    return found == entries_.end() ? nullptr : found->dock;
}

Dock* DockLayout::focused() const {
    // An open menu has the focus itself, so the window is asked what had it before.
    const QWidget* active = QApplication::activeWindow();
    const QWidget* focus = (active ? active : &window_)->focusWidget();
    const auto found = std::ranges::find_if(
        entries_, [&](const Entry& entry) { return entry.dock->isAncestorOf(focus); });
    return found == entries_.end() ? nullptr : found->dock;
}

void DockLayout::reset() {
    beforeHiding_.clear();
    for (const Entry& entry : entries_) {
        entry.dock->hide();
        entry.dock->setFloating(false);
        window_.removeDockWidget(entry.dock);
    }
    for (const Entry& entry : entries_) {
        putInPlace(entry);
    }
    using enum PanelPlace;
    closeUnneeded();
    window_.layout()->activate();
    for (const PanelPlace place : {UpperLeft, LowerLeft, Right, Bottom}) {
        firstIn(place)->raise();
    }
    // In pixels. A tall window has room for a second row of the library's thumbnails.
    const int bottom = window_.height() >= 850 ? 204 : 118;
    const int layers = window_.height() / 4;
    const int outliner = window_.height() * 7 / 8 - bottom - layers;
    window_.resizeDocks({firstIn(UpperLeft), firstIn(Right)}, {220, 320}, Qt::Horizontal);
    window_.resizeDocks({firstIn(UpperLeft), firstIn(LowerLeft), firstIn(Bottom)},
                        {outliner, layers, bottom}, Qt::Vertical);
}

void DockLayout::toggleAll() {
    if (!beforeHiding_.isEmpty()) {
        window_.restoreState(std::exchange(beforeHiding_, {}));
        return;
    }
    beforeHiding_ = window_.saveState();
    Q_EMIT editor_.sceneFocusRequested();
    for (const Entry& entry : entries_) {
        entry.dock->hide();
    }
}

void DockLayout::remember() {
    QJsonArray titles;
    for (const Entry& entry : entries_) {
        titles.append(entry.dock->title());
    }
    const QByteArray docks = beforeHiding_.isEmpty() ? window_.saveState() : beforeHiding_;
    preferencesOf(editor_).set(layoutKey,
                               QJsonObject{{"window", QString(window_.saveGeometry().toBase64())},
                                           {"docks", QString(docks.toBase64())},
                                           {"panels", titles}});
}

void DockLayout::restore() {
    const QJsonValue kept = preferencesOf(editor_).value(layoutKey);
    if (!window_.restoreGeometry(bytesOf(kept["window"]))) {
        window_.resize(QSize(1440, 900).boundedTo(window_.screen()->availableSize()));
    }
    reset();
    if (!window_.restoreState(bytesOf(kept["docks"]))) {
        return;
    }
    const QJsonArray known = kept["panels"].toArray();
    std::vector<Entry> newer = entries_;
    std::erase_if(newer, [&](const Entry& entry) { return known.contains(entry.dock->title()); });
    for (const Entry& entry : newer) {
        window_.removeDockWidget(entry.dock);
    }
    for (const Entry& entry : newer) {
        putInPlace(entry);
    }
    showTitleBars();
    // One that showed before the window does would be left behind it.
    for (const Entry& entry : entries_) {
        if (entry.dock->isFloating() && !entry.dock->isHidden() && !entry.startsClosed) {
            entry.dock->hide();
            QTimer::singleShot(0, entry.dock, &Dock::show);
        }
    }
}

void DockLayout::closeUnneeded() {
    for (const Entry& entry : entries_) {
        if (entry.startsClosed) {
            entry.dock->hide();
        }
    }
    showTitleBars();
}

/// It joins the tabs of the first panel of its group that is docked, wherever that has been moved.
void DockLayout::putInPlace(const Entry& entry) {
    const auto mate = std::ranges::find_if(entries_, [&](const Entry& other) {
        return other.place == entry.place && !other.dock->isHidden() && !other.dock->isFloating() &&
               window_.dockWidgetArea(other.dock) != Qt::NoDockWidgetArea;
    });
    window_.addDockWidget(areaOf(entry.place), entry.dock);
    if (mate == entries_.end()) {
        entry.dock->show();
        return;
    }
    // Shown any sooner, it would stand beside its mate for a moment and might widen the window.
    window_.tabifyDockWidget(mate->dock, entry.dock);
    entry.dock->show();
    mate->dock->raise();
}

Dock* DockLayout::firstIn(PanelPlace place) const {
    return std::ranges::find(entries_, place, &Entry::place)->dock;
}

void DockLayout::showTitleBars() {
    const auto isDocked = [](const QDockWidget* dock) {
        return !dock->isHidden() && !dock->isFloating();
    };
    for (const Entry& entry : entries_) {
        entry.dock->setTitleBarShown(
            entry.dock->isFloating() ||
            std::ranges::none_of(window_.tabifiedDockWidgets(entry.dock), isDocked));
    }
}

bool DockLayout::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &window_ && event->type() == QEvent::ChildPolished) {
        // The window makes tab bars as it needs them.
        if (auto* tabs = qobject_cast<QTabBar*>(static_cast<QChildEvent*>(event)->child())) {
            tabs->setAccessibleName("Panels");
            tabs->setDrawBase(false);
            tabs->installEventFilter(this);
        }
    }
    auto* tabs = qobject_cast<QTabBar*>(watched);
    auto* mouse = tabs ? dynamic_cast<QMouseEvent*>(event) : nullptr;
    return mouse != nullptr && handleTabs(*tabs, *mouse);
}

Dock* DockLayout::dockAt(const QTabBar& tabs, QPoint point) const {
    const int tab = tabs.tabAt(point);
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return entry.dock->windowTitle() == tabs.tabText(tab);
    });
    return found == entries_.end() ? nullptr : found->dock;
}

/// A tab stands in for its dock's title bar. Qt's own GroupedDragging would drag tabs too, but its
/// floating groups are not reliable in Qt 6.4.
bool DockLayout::handleTabs(QTabBar& tabs, QMouseEvent& event) {
    const QPoint point = event.position().toPoint();
    const QPoint onScreen = event.globalPosition().toPoint();
    Dock* dock = dockAt(tabs, point);
    if (event.type() == QEvent::MouseButtonPress) {
        pressed_ = event.button() == Qt::LeftButton ? dock : nullptr;
        if (dock && event.button() == Qt::RightButton) {
            showTabMenu(*dock, onScreen);
            return true;
        }
    } else if (event.type() == QEvent::MouseButtonRelease) {
        pressed_ = nullptr;
        if (dock && event.button() == Qt::MiddleButton) {
            dock->close();
        }
    } else if (event.type() == QEvent::MouseButtonDblClick && dock &&
               event.button() == Qt::LeftButton) {
        dock->toggleFloating();
        return true;
    } else if (const int margin = 2 * QApplication::startDragDistance();
               pressed_ &&
               !tabs.rect().adjusted(-margin, -margin, margin, margin).contains(point)) {
        Dock* torn = std::exchange(pressed_, nullptr);
        QMouseEvent release(QEvent::MouseButtonRelease, point, onScreen, Qt::LeftButton, {}, {});
        QApplication::sendEvent(&tabs, &release);
        torn->beginDrag(onScreen);
        return true;
    }
    return false;
}

void DockLayout::showTabMenu(Dock& dock, QPoint place) {
    QMenu* menu = contextMenu(window_);
    menu->addAction("Float " + dock.title(), &dock, &Dock::toggleFloating);
    menu->addAction("Close " + dock.title(), &dock, &Dock::close);
    menu->addSeparator();
    menu->addAction("Reset layout", this, &DockLayout::reset);
    menu->popup(place);
}

} // namespace gantry
