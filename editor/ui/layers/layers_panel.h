#pragma once

#include "editor/ui/actions/actions.h"

#include <QListWidget>

namespace gantry {

class FieldEditor;

/// The level's layers: which one is painted on, its name and its depth.
class LayersPanel : public QWidget {
public:
    LayersPanel(Editor& editor, const Actions& actions);

private:
    void refresh();

    Editor& editor_;
    QListWidget* list_ = new QListWidget;
    FieldEditor* depth_;
};

} // namespace gantry
