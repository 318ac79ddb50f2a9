#pragma once

#include "editor/ui/state/editor.h"

// Commands on prefabs that menus and panels share. Each says in a message why it could not be done.

class QWidget;

namespace gantry {

/// Asks for a name, saves the selection under it, and puts an instance in its place.
void makePrefab(Editor& editor, QWidget* window);

/// Asks for a name, saves a variant of `reference` under it, and opens that.
void makeVariant(Editor& editor, QWidget* window, const std::string& reference);

/// Opens it in a tab. For a built-in one, which cannot be changed, it offers a variant.
void editPrefab(Editor& editor, QWidget* window, const std::string& reference);

/// Moves all of an instance's changes into its prefab.
void applyOverrides(Editor& editor, QWidget* window, const EntityId& instance);

/// Makes one undo step of an edit that may fail.
void tryEdit(Editor& editor, QWidget* window, const QString& failure, std::string label,
             const std::function<Result<void>(Transaction&)>& change);

} // namespace gantry
