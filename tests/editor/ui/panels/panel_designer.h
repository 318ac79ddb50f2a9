#pragma once

#include "editor/model/component_edits.h"
#include "editor/ui/common/user_text.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QtWidgets>

namespace gantry::test {

using Ids = std::vector<EntityId>;

constexpr const char* awkwardName = "<b>x</b> & %1";

inline QString shownAs(const QString& toolTip) {
    return QTextDocumentFragment::fromHtml(toolTip).toPlainText();
}

/// A Designer in a project whose level has the given entities, and whose `box.prefab.json` is a
/// body with a weight of 1 and a child `lid`.
class PanelDesigner : public Designer {
public:
    explicit PanelDesigner(const std::string& entities) {
        folder_.write("gantry.json", R"({"format": "gantry-project", "version": 1, "name": "Game",
                                         "levels": ["a.level.json"]})");
        folder_.write("box.prefab.json", R"({"format": "gantry-prefab", "version": 1, "entities": [
            {"id": "root", "components": {"Collidable": {}, "Gravity": {"weight": 1}, "Pickupable": {}}},
            {"id": "lid", "parent": "root"}]})");
        must(editor.current().open(folder_.write(
            "a.level.json",
            R"({"format": "gantry-level", "version": 1, "entities": [)" + entities + "]}")));
    }

    const ResolvedEntity& entity(const EntityId& id) const {
        return editor.level().resolved().entities().at(id);
    }
    void select(const Ids& ids) const { editor.level().select(ids); }
    void undo() { press(Qt::Key_Z, Qt::ControlModifier); }

    /// Scrolls the inspector to it first.
    void reach(QWidget& widget) {
        find<QWidget>("inspector").findChild<QScrollArea*>()->ensureWidgetVisible(&widget);
        click(widget);
    }
    void clickNamed(const QString& name) { reach(find<QWidget>(name)); }
    void enter(const QString& name, const QString& text, int axis = 0) {
        reach(field(name, axis));
        type(text + "\r");
    }

    QLabel& label(const QString& text, const QString& within = "inspector") const {
        for (QLabel* one : find<QWidget>(within).findChildren<QLabel*>()) {
            if (one->isVisible() && one->text() == text) {
                return *one;
            }
        }
        throw std::runtime_error("No label says " + text.toStdString());
    }

    /// Opens the context menu as the window system would.
    static void askForMenu(QWidget& widget, QPoint at = {1, 1}) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, at, widget.mapToGlobal(at));
        QApplication::sendEvent(&widget, &event);
    }
    /// Of the menu that is open, or of one of its submenus.
    static QAction& entry(const QString& text) {
        QWidget* open = QApplication::activePopupWidget();
        for (const QMenu* menu :
             open ? open->findChildren<QMenu*>() << qobject_cast<QMenu*>(open) : QList<QMenu*>()) {
            for (QAction* action : menu->actions()) {
                if (action->text() == text) {
                    return *action;
                }
            }
        }
        throw std::runtime_error("No open menu has " + text.toStdString());
    }
    static void choose(const QString& text) {
        QAction& action = entry(text);
        if (!action.isEnabled()) {
            throw std::runtime_error(text.toStdString() + " is disabled");
        }
        QApplication::activePopupWidget()->close();
        action.trigger();
    }
    void chooseOnCard(const QString& component, const QString& text) {
        clickNamed("menu " + component);
        choose(text);
    }

private:
    Scratch folder_;
};

} // namespace gantry::test
