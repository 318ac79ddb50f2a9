#pragma once

#include "editor/model/project_files.h"
#include "editor/ui/state/editor.h"

class QWidget;

namespace gantry {

/// Asks for a file's new name and place, and rewrites whatever names it.
void renameAsset(Editor& editor, QWidget* window, const Asset& file);

/// All that `gantry.json` holds but the levels, changed as one undo step.
void editGameSettings(Editor& editor, QWidget* window);

struct TextQuestion {
    QString title;
    QString explanation;
    QString label;
    QString text; ///< What the box holds at first.
    QString verb; ///< On the button that accepts.
};

/// Stays open for as long as `apply` refuses the answer. False if it is cancelled.
bool askForText(QWidget* window, const TextQuestion& question,
                const std::function<Result<void>(const std::string&)>& apply);

} // namespace gantry
