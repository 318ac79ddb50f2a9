#include "editor/ui/painting/tiles_panel.h"

#include <QWidget>

namespace gantry {

QWidget* makeTilesPanel(Editor&, const Actions&) {
    return new QWidget;
}

} // namespace gantry
