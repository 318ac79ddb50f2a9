#include "editor/ui/timeline/timeline_panel.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/timeline/speeds.h"
#include "editor/ui/timeline/track.h"
#include "shared/time/timeline.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDockWidget>
#include <QPointer>

namespace gantry {
namespace {

QComboBox* speedChooser(Editor& editor) {
    QComboBox* chooser = comboBox();
    chooser->setObjectName("speed");
    chooser->setAccessibleName("Speed of play");
    chooser->setToolTip("How fast the game runs. It plays the same at any speed.");
    for (const Speed& speed : speeds) {
        chooser->addItem(speed.label, speed.share);
    }
    PlayControl* play = &editor.play();
    const auto show = [=] { chooser->setCurrentIndex(chooser->findData(play->speed())); };
    QObject::connect(play, &PlayControl::stateChanged, chooser, show);
    QObject::connect(chooser, &QComboBox::activated, play,
                     [play](int index) { play->setSpeed(speeds.at(index).share); });
    show();
    return chooser;
}

QLabel* clockLabel(Editor& editor) {
    QLabel* label = plainLabel({});
    label->setObjectName("clock");
    // A fixed size, so that no tick lays the panel out again.
    label->setFixedSize(label->fontMetrics().horizontalAdvance("00:00.00   tick 000000"), 24);
    const PlayControl* play = &editor.play();
    const auto show = [=] {
        const int tick = play->isActive() ? play->timeline()->tick() : 0;
        label->setText(QString("%1   tick %2").arg(clockText(tick)).arg(tick));
        label->setEnabled(play->isActive());
    };
    QObject::connect(play, &PlayControl::advanced, label, show);
    QObject::connect(play, &PlayControl::stateChanged, label, show);
    show();
    return label;
}

QToolButton* labelledButton(QAction* action) {
    QToolButton* button = actionButton(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QDockWidget* dockAround(QWidget& widget) {
    auto* dock = qobject_cast<QDockWidget*>(&widget);
    return dock || !widget.parentWidget() ? dock : dockAround(*widget.parentWidget());
}

/// Of the tabs that `dock` is among, the one that shows. Null if that is itself.
QDockWidget* tabOver(QDockWidget& dock) {
    const auto* window = qobject_cast<QMainWindow*>(dock.parentWidget());
    for (QDockWidget* other : window ? window->tabifiedDockWidgets(&dock) : QList<QDockWidget*>()) {
        if (!other->visibleRegion().isEmpty()) {
            return other;
        }
    }
    return nullptr;
}

/// Its tab comes to the front for a run, and afterwards gives way to the one that it covered.
void comeForwardInPlay(const PlayControl& play, QWidget& panel) {
    const auto covered = std::make_shared<QPointer<QDockWidget>>();
    const auto dockOf = [&panel] { return dockAround(panel); };
    QObject::connect(&play, &PlayControl::opened, &panel, [=] {
        QDockWidget* dock = dockOf();
        QDockWidget* other = dock && !dock->isHidden() ? tabOver(*dock) : nullptr;
        // Whoever has the console in front is waiting to read it.
        if (other && !other->findChild<QWidget*>("console")) {
            *covered = other;
            dock->raise();
        }
    });
    QObject::connect(&play, &PlayControl::stateChanged, &panel, [=, &play] {
        if (!play.isActive() && *covered) {
            if (!tabOver(*dockOf())) {
                (*covered)->raise();
            }
            covered->clear();
        }
    });
}

} // namespace

QWidget* makeTimelinePanel(Editor& editor, const Actions& actions) {
    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(6, 2, 6, 2);
    controls->setSpacing(2);
    for (const char* id :
         {"previous-mark", "step-back", "play", "pause", "step", "next-mark", "stop"}) {
        controls->addWidget(actionButton(actions[id]));
    }
    controls->addSpacing(10);
    controls->addWidget(clockLabel(editor));
    controls->addWidget(plainLabel("Speed", "hint"));
    controls->addSpacing(4);
    controls->addWidget(speedChooser(editor));
    controls->addStretch();
    for (const char* id : {"take-over", "keep-run"}) {
        controls->addWidget(labelledButton(actions[id]));
    }

    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(controls);
    column->addWidget(new Track(editor), 1);
    comeForwardInPlay(editor.play(), *panel);
    return panel;
}

} // namespace gantry
