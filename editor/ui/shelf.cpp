#include "editor/ui/shelf.h"

#include "editor/ui/common/widgets.h"
#include "editor/ui/history/history_panel.h"
#include "editor/ui/library/library_panel.h"
#include "editor/ui/problems/problems_panel.h"

#include <QHBoxLayout>
#include <QStyledItemDelegate>
#include <QTabWidget>
#include "editor/ui/painting/tiles_panel.h"

namespace gantry {

QWidget* makeShelf(Editor& editor, const Actions& actions, SceneView& scene) {
    auto* groups = new QComboBox;
    groups->setObjectName("library groups");
    groups->setAccessibleName("Group of prefabs");
    groups->setFixedWidth(130);
    groups->setItemDelegate(new QStyledItemDelegate(groups));
    auto* library = new LibraryPanel(
        editor,
        [&scene](const DrawList& list, int pixels) { return scene.thumbnail(list, pixels); },
        *groups);
    auto* problems = new ProblemsPanel(editor);
    QLineEdit* search = searchField("Search prefabs");
    search->setFixedWidth(200);
    auto* tabs = new QTabWidget;
    tabs->addTab(library, "Library");
    tabs->addTab(makeTilesPanel(editor, actions), "Tiles");
    tabs->addTab(problems, "Problems");
    tabs->addTab(new HistoryPanel(editor), "History");
    auto* corner = new QWidget;
    (new QHBoxLayout(corner))->addWidget(groups);
    corner->layout()->addWidget(search);
    corner->layout()->setContentsMargins(0, 2, 8, 2);
    tabs->setCornerWidget(corner);
    QObject::connect(&scene, &SceneView::rendererReady, library, &LibraryPanel::redrawThumbnails);
    QObject::connect(search, &QLineEdit::textChanged, library, &LibraryPanel::narrow);
    QObject::connect(tabs, &QTabWidget::currentChanged, search, [search, groups](int tab) {
        search->setVisible(tab == 0);
        groups->setVisible(tab == 0);
    });
    QObject::connect(problems, &ProblemsPanel::counted, tabs, [tabs](int count) {
        tabs->setTabText(2, count == 0 ? "Problems" : QString("Problems  %1").arg(count));
    });
    QObject::connect(&editor, &Editor::panelRequested, tabs, [tabs](const QString& title) {
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab).startsWith(title)) {
                tabs->setCurrentIndex(tab);
            }
        }
    });
    return tabs;
}

} // namespace gantry
