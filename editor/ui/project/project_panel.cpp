#include "editor/ui/project/project_panel.h"

#include <QWidget>

namespace gantry {

QWidget* makeProjectPanel(Editor&, const Actions&) {
    return new QWidget;
}

} // namespace gantry
