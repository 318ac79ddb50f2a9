#pragma once

#include "editor/ui/state/editor.h"

#include <QWidget>

namespace gantry {

class FieldEditor;

/// The active layer's depth and opacity, and on request how an art layer lies in the level.
class LayerForm final : public QWidget {
public:
    explicit LayerForm(Editor& editor);

    void showLayout(bool shown);

private:
    struct Setting;
    struct Row {
        const Setting* setting;
        QWidget* label;
        FieldEditor* box;
    };

    static const std::vector<Setting>& settings();
    Row makeRow(const Setting& setting);
    void refresh();

    Editor& editor_;
    std::vector<Row> rows_;
    LayerId shown_; ///< What is typed belongs to this, even once another layer is active.
    bool showsLayout_ = false;
};

} // namespace gantry
