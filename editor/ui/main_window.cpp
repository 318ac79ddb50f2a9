#include "editor/ui/main_window.h"

#include "editor/ui/centre.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/file_commands.h"
#include "editor/ui/inspector/inspector_panel.h"
#include "editor/ui/layers/layers_panel.h"
#include "editor/ui/outliner/outliner_panel.h"
#include "editor/ui/scene/scene_view.h"
#include "editor/ui/shelf.h"
#include "editor/ui/status_bar.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QScreen>
#include "editor/ui/project/project_panel.h"

namespace gantry {

MainWindow::MainWindow(Editor& editor) : editor_(editor), actions_(editor, *this) {
    buildMenus(editor, actions_, *this);
    buildToolBar(actions_, *this);
    setContextMenuPolicy(Qt::NoContextMenu);
    auto* scene = new SceneView(editor);
    setCentralWidget(makeCentre(editor, actions_, *scene));
    setStatusBar(new StatusBar(editor, scene->input()));
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QDockWidget* outliner =
        dock("Outliner", new OutlinerPanel(editor, actions_), Qt::LeftDockWidgetArea);
    QDockWidget* layers = dock("Layers", new LayersPanel(editor, actions_), Qt::LeftDockWidgetArea);
    QDockWidget* inspector = dock("Inspector", new InspectorPanel(editor), Qt::RightDockWidgetArea);
    QDockWidget* shelf = dock("Library", makeShelf(editor, actions_, *scene), Qt::BottomDockWidgetArea);
    shelf->setTitleBarWidget(new QWidget);
    tabifyDockWidget(outliner,
                     dock("Project", makeProjectPanel(editor, actions_), Qt::LeftDockWidgetArea));
    outliner->raise();

    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    resizeDocks({outliner, inspector}, {220, 320}, Qt::Horizontal);
    resizeDocks({outliner, layers, shelf}, {520, 130, 118}, Qt::Vertical);
    scene->setFocus();

    for (const auto signal :
         {&CurrentLevel::replaced, &CurrentLevel::historyChanged, &CurrentLevel::saved}) {
        connect(&editor.current(), signal, this, &MainWindow::showTitle);
    }
    connect(&editor.play(), &PlayControl::refused, this, [this](const Problems& errors) {
        showProblems(this, "The level has errors, so it cannot be played.", errors);
    });
    showTitle();
}

QDockWidget* MainWindow::dock(const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
    auto* frame = new QDockWidget(title);
    frame->setFeatures(QDockWidget::NoDockWidgetFeatures);
    frame->setWidget(panel);
    addDockWidget(area, frame);
    connect(&editor_, &Editor::panelRequested, frame, [frame](const QString& wanted) {
        if (wanted == frame->windowTitle()) {
            frame->raise();
        }
    });
    return frame;
}

void MainWindow::showTitle() {
    const CurrentLevel& current = editor_.current();
    const bool inProject = current.project() && !current.project()->standsAlone;
    // Qt would read "[*]" in a name as the place of its own mark, unless it is doubled.
    const auto literal = [](const std::string& text) {
        return toQt(text).replace("[*]", "[*][*]");
    };
    setWindowTitle(literal(current.title()) + "[*]" +
                   (inProject ? " — " + literal(current.project()->file.name) : "") + " — Gantry");
    setWindowModified(current.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(confirmLeaving(editor_, this));
}

} // namespace gantry
