#include "editor/ui/main_window.h"

#include "editor/ui/centre.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/save_commands.h"
#include "editor/ui/importing/import_commands.h"
#include "editor/ui/manual/manual.h"
#include "editor/ui/recovery/recovery_commands.h"
#include "editor/ui/scene/scene_view.h"
#include "editor/ui/status_bar.h"
#include "editor/ui/window/appearance.h"
#include "editor/ui/window/dock_layout.h"

#include <QCloseEvent>

namespace gantry {

MainWindow::MainWindow(Editor& editor) : editor_(editor), actions_(editor, *this) {
    setTheme(chosenTheme(editor));
    buildMenus(editor, actions_, *this);
    buildToolBar(actions_, *this);
    setContextMenuPolicy(Qt::NoContextMenu);
    auto* scene = new SceneView(editor);
    setCentralWidget(makeCentre(editor, actions_, *scene));
    setStatusBar(new StatusBar(editor, scene->input()));
    layout_ = new DockLayout(*this, {editor, actions_, *scene});
    ringKeyboardFocus(*this);
    takeDroppedFiles(editor, *this);
    offerManualInDialogs(*actions_["manual"]);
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

void MainWindow::showTitle() {
    const CurrentLevel& current = editor_.current();
    // Qt would read "[*]" in a name as the place of its own mark, unless it is doubled.
    const auto literal = [](const std::string& text) {
        return toQt(text).replace("[*]", "[*][*]");
    };
    setWindowTitle(literal(current.title()) + "[*]" +
                   (current.hasGame() ? " — " + literal(current.project()->file.name) : "") +
                   " — Gantry");
    setWindowModified(current.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(confirmLeaving(editor_, this));
    if (event->isAccepted()) {
        layout_->remember();
        endJournal(editor_);
    }
}

} // namespace gantry
