#include "editor/ui/library/shelf.h"

#include "editor/ui/common/widgets.h"
#include "editor/ui/library/library_panel.h"

#include <QBoxLayout>

namespace gantry {

QWidget* makeShelf(Editor& editor, SceneView& scene) {
    QComboBox* groups = comboBox();
    groups->setObjectName("library groups");
    groups->setAccessibleName("Group of prefabs");
    auto* library = new LibraryPanel(
        editor,
        [&scene](const DrawList& list, int pixels) { return scene.thumbnail(list, pixels); },
        *groups);
    QLineEdit* search = searchField("Search prefabs");
    QObject::connect(&scene, &SceneView::rendererReady, library, &LibraryPanel::redrawThumbnails);
    QObject::connect(search, &QLineEdit::textChanged, library, &LibraryPanel::narrow);
    QObject::connect(search, &QLineEdit::returnPressed, library, &LibraryPanel::chooseFirst);
    QObject::connect(&editor.current(), &CurrentLevel::projectReplaced, search, &QLineEdit::clear);

    // Beside the thumbnails rather than above them, since height is what the scene view lacks.
    auto* shelf = new QWidget;
    auto* row = new QHBoxLayout(shelf);
    auto* controls = new QVBoxLayout;
    row->setContentsMargins({});
    row->addLayout(controls);
    controls->setContentsMargins(8, 8, 0, 0);
    for (QWidget* control : std::array<QWidget*, 2>{search, groups}) {
        control->setFixedWidth(150);
        controls->addWidget(control);
    }
    controls->addStretch();
    row->addWidget(library, 1);
    return shelf;
}

} // namespace gantry
