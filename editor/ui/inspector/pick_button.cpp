#include "editor/ui/inspector/pick_button.h"

#include "editor/tools/picking.h"
#include "editor/ui/common/widgets.h"

#include <QApplication>
#include <QMouseEvent>

namespace gantry {
namespace {

/// Watches every event of the application while its button is down.
class Picker final : public QObject {
public:
    Picker(QToolButton& button, Editor& editor, std::function<void(const EntityId&)> picked)
        : QObject(&button), button_(button), editor_(editor), picked_(std::move(picked)) {
        connect(&button, &QToolButton::toggled, this, [this](bool on) { on ? begin() : end(); });
        connect(&editor, &Editor::settingsChanged, this, [this] {
            if (editor_.settings().tool != Tool::Select) {
                button_.setChecked(false);
            }
        });
    }

    ~Picker() override { end(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool isEscape = event->type() == QEvent::KeyPress &&
                              static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
        if (isEscape || (watched == &button_ && event->type() == QEvent::Hide)) {
            button_.setChecked(false);
            return isEscape;
        }
        if (event->type() != QEvent::MouseButtonPress || !watched->isWidgetType()) {
            return false;
        }
        const auto& mouse = static_cast<QMouseEvent&>(*event);
        if (watched->objectName() == "scene") {
            return pressInScene(mouse);
        }
        if (watched != &button_ && mouse.button() == Qt::LeftButton) {
            button_.setChecked(false);
        }
        return false;
    }

private:
    void begin() {
        editor_.settle();
        editor_.chooseTool(Tool::Select);
        isPicking_ = true;
        qApp->installEventFilter(this);
        QApplication::setOverrideCursor(Qt::CrossCursor);
        Q_EMIT editor_.notice("Click an entity in the scene. Escape cancels.");
    }

    void end() {
        if (std::exchange(isPicking_, false)) {
            qApp->removeEventFilter(this);
            QApplication::restoreOverrideCursor();
        }
    }

    /// The middle button is left to pan the view.
    bool pressInScene(const QMouseEvent& mouse) {
        if (mouse.button() == Qt::RightButton) {
            button_.setChecked(false);
        } else if (mouse.button() == Qt::LeftButton) {
            const glm::vec2 pixel(mouse.position().x(), mouse.position().y());
            if (const EntityId id = pickEntity(editor_.toolContext(), pixel); !id.empty()) {
                button_.setChecked(false);
                picked_(id);
            } else {
                Q_EMIT editor_.notice("There is no entity there. Click one, or press Escape.");
            }
        }
        return mouse.button() != Qt::MiddleButton;
    }

    QToolButton& button_;
    Editor& editor_;
    std::function<void(const EntityId&)> picked_;
    bool isPicking_ = false;
};

} // namespace

QToolButton* makePickButton(Editor& editor, std::function<void(const EntityId&)> picked) {
    QToolButton* button = iconButton("pick-entity", "Pick in the scene");
    button->setObjectName("pick");
    button->setCheckable(true);
    new Picker(*button, editor, std::move(picked));
    return button;
}

} // namespace gantry
