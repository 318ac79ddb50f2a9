#pragma once

#include <QString>

#include <cstdint>
#include <vector>

class QWidget;

namespace gantry {

class Actions;
class Editor;
class SceneView;

/// Where a panel starts. Those in one place are tabs, with the first in front.
enum class PanelPlace : std::uint8_t { UpperLeft, LowerLeft, Right, Bottom };

/// What a panel may be made from.
struct WindowParts {
    Editor& editor;
    const Actions& actions;
    SceneView& scene;
};

struct Panel {
    /// Also its name in Editor::panelRequested and in a remembered layout. To add to it on the tab,
    /// such as a count, the widget sets its own window title.
    QString title;
    PanelPlace place;
    QString keys; ///< These show it and give it the focus. May be empty.
    QWidget* (*make)(const WindowParts&);
    bool startsClosed = false; ///< At every start, until something requests it.
};

/// The docks and the Window menu are both made from this.
std::vector<Panel> panelTable();

} // namespace gantry
