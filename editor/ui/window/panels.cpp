#include "editor/ui/window/panels.h"

#include "editor/ui/history/history_panel.h"
#include "editor/ui/inspector/inspector_panel.h"
#include "editor/ui/layers/layers_panel.h"
#include "editor/ui/library/shelf.h"
#include "editor/ui/merge/merge_views.h"
#include "editor/ui/outliner/outliner_panel.h"
#include "editor/ui/painting/tiles_panel.h"
#include "editor/ui/problems/problems_panel.h"
#include "editor/ui/project/project_panel.h"
#include "editor/ui/replays/replays_panel.h"
#include "editor/ui/scripts/console_panel.h"
#include "editor/ui/timeline/timeline_panel.h"

#include <type_traits>

namespace gantry {
namespace {

/// For a class that takes the editor, and the actions too if it needs them.
template <class Widget>
QWidget* construct(const WindowParts& parts) {
    if constexpr (std::is_constructible_v<Widget, Editor&, const Actions&>) {
        return new Widget(parts.editor, parts.actions);
    } else {
        return new Widget(parts.editor);
    }
}

/// For a function that takes the editor, and perhaps the actions or the scene view.
template <auto make>
QWidget* call(const WindowParts& parts) {
    if constexpr (std::is_invocable_v<decltype(make), Editor&>) {
        return make(parts.editor);
    } else if constexpr (std::is_invocable_v<decltype(make), Editor&, const Actions&>) {
        return make(parts.editor, parts.actions);
    } else {
        return make(parts.editor, parts.scene);
    }
}

} // namespace

std::vector<Panel> panelTable() {
    using enum PanelPlace;
    return {
        {"Outliner", UpperLeft, "Alt+1", construct<OutlinerPanel>},
        {"Project", UpperLeft, "Alt+2", call<makeProjectPanel>},
        {"Layers", LowerLeft, "Alt+3", construct<LayersPanel>},
        {"Inspector", Right, "Alt+4", construct<InspectorPanel>},
        {"Conflicts", Right, {}, call<makeConflictsPanel>, true},
        {"Library", Bottom, "Alt+5", call<makeShelf>},
        {"Tiles", Bottom, "Alt+6", call<makeTilesPanel>},
        {"Timeline", Bottom, "Alt+9", call<makeTimelinePanel>},
        {"Problems", Bottom, "Alt+7", construct<ProblemsPanel>},
        {"Console", Bottom, "Ctrl+Alt+C", call<makeConsolePanel>},
        {"Replays", Bottom, "Ctrl+Alt+R", call<makeReplaysPanel>},
        {"History", Bottom, "Alt+8", construct<HistoryPanel>},
    };
}

} // namespace gantry
