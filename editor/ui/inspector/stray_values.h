#pragma once

#include "editor/ui/inspector/component_menu.h"

#include <QWidget>

namespace gantry {

/// The values that entities hold for fields which their component no longer has, each with a way to
/// move it to another field or to drop it. It is hidden while there are none.
class StrayValues : public QWidget {
public:
    StrayValues(Editor& editor, ComponentCommands commands);

    void refresh();

private:
    QWidget* makeRow(const Member& stray);
    /// With no `field` it drops the value.
    void moveTo(const std::string& stray, const std::string& field);

    Editor& editor_;
    ComponentCommands commands_;
    Record shown_;
};

} // namespace gantry
