#pragma once

#include "editor/ui/state/editor.h"

class QWidget;

namespace gantry {

struct Table;

void addModelRows(Table& table);

/// Makes the model the look of the selection, sized to fit, as one step.
void useModelForSelection(Editor& editor, QWidget* window, const std::string& reference);

/// Opens the model's import settings, and saves what is changed as one step.
void editModelSettings(Editor& editor, QWidget* window, const std::string& reference);

/// The rows as buttons, for the card of a component that names a model.
QWidget* makeModelButtons(Editor& editor);

} // namespace gantry
