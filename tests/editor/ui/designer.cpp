#include "tests/editor/ui/designer.h"

#include "editor/model/component_edits.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "shared/format/document_file.h"
#include "shared/window/startup.h"

#include <QApplication>
#include <QComboBox>
#include <QListWidget>
#include <QProgressDialog>
#include <QPushButton>
#include <QToolBar>

namespace gantry::test {

namespace {

/// The format must be chosen before the application is made, as the editor's main() does it.
void chooseSurfaceFormat() {
    QSurfaceFormat::setDefaultFormat(surfaceFormat());
}
Q_CONSTRUCTOR_FUNCTION(chooseSurfaceFormat)

} // namespace

void clickButton(QDialog& dialog, const QString& text) {
    for (const QPushButton* button : dialog.findChildren<QPushButton*>()) {
        if (button->text().remove('&') == text) {
            QTimer::singleShot(0, button, &QPushButton::click);
            return;
        }
    }
    dialog.reject();
    QFAIL(qPrintable(dialog.windowTitle() + " has no button " + text));
}

void activate(QWidget& window) {
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window, patienceMs)) {
        throw std::runtime_error("The window did not get the focus.");
    }
}

void waitUntilShown(QWidget& window) {
    if (!QTest::qWaitForWindowExposed(&window, patienceMs)) {
        throw std::runtime_error("The window did not open.");
    }
}

Themed::Themed() {
    applyTheme(*qApp);
}

Designer::Designer() {
    window.show();
    activate(window);
    QObject::connect(&watcher_, &QTimer::timeout, [this] { answerDialog(); });
    watcher_.start(20);
}

Designer::~Designer() {
    if (!answers_.empty() && std::uncaught_exceptions() == 0 && !QTest::currentTestFailed()) {
        QTest::qFail("A dialog that was expected did not open.", __FILE__, __LINE__);
    }
}

QLineEdit& Designer::field(const QString& name, int axis) const {
    return *find<QWidget>(name).findChildren<QLineEdit*>().at(axis);
}

QPoint Designer::pixel(float x, float y) const {
    const glm::vec2 point = editor.view().toPixel({x, y, cellFront});
    return QPointF(point.x, point.y).toPoint();
}

/// Through the window rather than straight to the widget, so that focus moves as it really does.
void Designer::click(QWidget& widget, QPoint at) {
    ++actions;
    const QPoint place = widget.mapTo(widget.window(), at.isNull() ? widget.rect().center() : at);
    // The delay is only added to the event's time, so that two clicks never make a double one.
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {}, place, 600);
}

void Designer::clickTool(const QString& id) {
    click(*window.findChild<QToolBar*>()->widgetForAction(window.findChild<QAction*>(id)));
}

void Designer::clickRow(QAbstractItemView& view, const QString& text) {
    const QModelIndex row = view.model()
                                ->match(view.model()->index(0, 0), Qt::DisplayRole, text, 1,
                                        Qt::MatchExactly | Qt::MatchRecursive)
                                .value(0);
    const QPoint middle = view.visualRect(row).center();
    if (!row.isValid() || !view.viewport()->rect().contains(middle)) {
        throw std::runtime_error("No row in view says " + text.toStdString());
    }
    click(*view.viewport(), middle);
}

void Designer::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    ++actions;
    // With no window manager, nothing gives the focus back when a dialog closes.
    if (!QApplication::activePopupWidget() && !window.isActiveWindow()) {
        activate(window);
    }
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

void Designer::type(const QString& text) {
    QCoreApplication::processEvents();
    actions += static_cast<int>(text.size());
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void Designer::beginDrag(QPoint from, QPoint to, Qt::MouseButton button) {
    ++actions;
    QTest::mousePress(window.windowHandle(), button, {}, scene().mapTo(&window, from), 600);
    for (const QPoint point : {(from + to) / 2, to}) {
        QTest::mouseMove(window.windowHandle(), scene().mapTo(&window, point));
    }
}

void Designer::drag(QPoint from, QPoint to, Qt::MouseButton button) {
    beginDrag(from, to, button);
    QTest::mouseRelease(window.windowHandle(), button, {}, scene().mapTo(&window, to));
}

void Designer::paintFloor(float fromX, float toX) {
    clickTool("brush");
    drag(pixel(fromX, 0.5), pixel(toX, 0.5));
}

void Designer::showGroup(const QString& group) {
    auto& groups = find<QComboBox>("library groups");
    ++actions;
    QTest::keyClick(&groups, Qt::Key_Home);
    for (int row = 0; row < groups.findText(group); ++row) {
        QTest::keyClick(&groups, Qt::Key_Down);
    }
}

EntityId Designer::place(const QString& prefab, float x, float y) {
    clickRow(find<QListWidget>("library"), prefab);
    clickAt(x, y);
    return editor.level().selection().at(0);
}

void Designer::playTicks(int ticks, std::initializer_list<Qt::Key> keys) {
    for (const Qt::Key key : keys) {
        QTest::keyPress(&scene(), key);
    }
    for (int tick = 0; tick < ticks; ++tick) {
        QTest::keyClick(&scene(), Qt::Key_F7);
    }
    for (const Qt::Key key : keys) {
        QTest::keyRelease(&scene(), key);
    }
}

void Designer::answerWithPath(const Path& path) {
    onDialog([path](QDialog& dialog) {
        auto* box = dialog.findChild<QLineEdit*>("fileNameEdit");
        box = box ? box : dialog.findChild<QLineEdit*>("Folder path");
        box = box ? box : dialog.findChild<QLineEdit*>();
        box->setText(pathToQt(path));
        QTest::keyClick(box, Qt::Key_Return);
    });
}

void Designer::answerWith(QMessageBox::StandardButton button) {
    onDialog([button](QDialog& dialog) {
        QTest::mouseClick(dynamic_cast<QMessageBox&>(dialog).button(button), Qt::LeftButton);
    });
}

void Designer::answerWithButton(const QString& text) {
    onDialog([text](QDialog& dialog) { clickButton(dialog, text); });
}

void Designer::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || qobject_cast<QProgressDialog*>(dialog)) {
        return;
    }
    if (const auto* message = qobject_cast<QMessageBox*>(dialog)) {
        lastMessage_ = message->text();
    }
    if (answers_.empty()) {
        dialog->reject();
        QFAIL(qPrintable("A dialog opened unasked: " + dialog->windowTitle() + " " + lastMessage_));
    }
    const auto answer = std::move(answers_.front());
    answers_.pop_front();
    answer(*dialog);
}

std::string Designer::bytes() const {
    return writeDocument(editor.level().document());
}

Value Designer::valueOf(const EntityId& id, const char* component, const char* field) const {
    const ComponentType& type = *editor.level().registry().find(component);
    return fieldValue(editor.level().resolved().entities().at(id), type,
                      *findField(type.fields, field));
}

QPointF Designer::position(const EntityId& id) {
    const Session* session = editor.play().session();
    const Stage& stage = editor.level().stage();
    const auto* transform = session
                                ? session->world().get<Transform>(session->level().find(id)->entity)
                                : stage.world().get<Transform>(stage.find(id));
    return {transform->position.x.toDouble(), transform->position.y.toDouble()};
}

} // namespace gantry::test
