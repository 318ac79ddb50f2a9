#include "editor/ui/centre.h"

#include "editor/ui/tabs/level_tabs.h"

#include <QVBoxLayout>

namespace gantry {

QWidget* makeCentre(Editor& editor, const Actions& /*actions*/, SceneView& scene) {
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new LevelTabs(editor));
    column->addWidget(&scene, 1);
    return centre;
}

} // namespace gantry
