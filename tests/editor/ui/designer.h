#pragma once

#include "editor/ui/main_window.h"
#include "tests/support/waiting.h"

#include <QAbstractItemView>
#include <QDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>

#include <deque>

namespace gantry::test {

/// Later, since it may open a dialog that has to be answered in its turn.
void clickButton(QDialog& dialog, const QString& text);

/// Both throw if it does not happen.
void activate(QWidget& window);
void waitUntilShown(QWidget& window);

/// Applies the editor's theme before the window is made.
struct Themed {
    Themed();
};

/// Works the real window with mouse and key events, and counts what that takes.
class Designer : Themed {
public:
    Designer();
    Designer(const Designer&) = delete;
    Designer& operator=(const Designer&) = delete;
    /// Fails the test if a dialog that it had an answer for never opened.
    ~Designer();

    Editor editor;
    MainWindow window{editor};
    int actions = 0; ///< Clicks, drags and key presses so far.

    template <class Widget>
    Widget& find(const QString& name, const QWidget* within = nullptr) const {
        QCoreApplication::processEvents();
        for (Widget* widget : (within ? within : &window)->findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return *widget;
            }
        }
        throw std::runtime_error("Nothing that shows is named " + name.toStdString());
    }
    QWidget& scene() const { return find<QWidget>("scene"); }
    /// The box of an inspector field such as "Gravity.acceleration", or of one of its axes.
    QLineEdit& field(const QString& name, int axis = 0) const;
    QPoint pixel(float x, float y) const;

    /// The command with that id, as its menu entry would.
    void run(const QString& id) const { window.findChild<QAction*>(id)->trigger(); }
    void click(QWidget& widget, QPoint at = {});
    void clickTool(const QString& id);
    void clickAt(float x, float y) { click(scene(), pixel(x, y)); }
    void clickRow(QAbstractItemView& view, const QString& text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    void beginDrag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);
    void paintFloor(float fromX, float toX);
    /// Narrows the library to one group of prefabs.
    void showGroup(const QString& group);
    /// Gives the id of the new entity.
    EntityId place(const QString& prefab, float x, float y);
    /// Steps the paused game with `keys` held.
    void playTicks(int ticks, std::initializer_list<Qt::Key> keys = {});

    /// Queues what to do with the next modal dialog that opens.
    void onDialog(std::function<void(QDialog&)> answer) { answers_.push_back(std::move(answer)); }
    void answerWithPath(const Path& path);
    void answerWith(QMessageBox::StandardButton button);
    void answerWithButton(const QString& text);
    /// The text of the latest message box.
    const QString& lastMessage() const { return lastMessage_; }

    std::string bytes() const;
    std::size_t steps() const { return editor.level().workspace().stepsDone(); }
    Value valueOf(const EntityId& id, const char* component, const char* field) const;
    /// In the game if it is playing, and otherwise in the level.
    QPointF position(const EntityId& id);

private:
    void answerDialog();

    std::deque<std::function<void(QDialog&)>> answers_;
    QString lastMessage_;
    QTimer watcher_;
};

} // namespace gantry::test
