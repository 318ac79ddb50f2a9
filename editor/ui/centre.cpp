#include "editor/ui/centre.h"

#include "editor/ui/assets/asset_watch.h"
#include "editor/ui/files/disk_bar.h"
#include "editor/ui/files/recent_projects.h"
#include "editor/ui/merge/merge_views.h"
#include "editor/ui/scripts/script_commands.h"
#include "editor/ui/scripts/script_reload.h"
#include "editor/ui/solver/solver_views.h"
#include "editor/ui/tabs/level_tabs.h"

#include <QVBoxLayout>

namespace gantry {

QWidget* makeCentre(Editor& editor, const Actions& actions, SceneView& scene) {
    keepRecentProjects(editor, *actions["clear-recent"]);
    watchAssets(editor, scene);
    reportScriptErrors(editor, scene);
    keepDefinitionsFresh(editor, scene);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new LevelTabs(editor));
    column->addWidget(makeDiskBar(editor));
    column->addWidget(makeConflictBar(editor, scene));
    column->addWidget(makeSolverBar(editor, scene));
    column->addWidget(&scene, 1);
    return centre;
}

} // namespace gantry
