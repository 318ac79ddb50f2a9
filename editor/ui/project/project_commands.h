#pragma once

#include "editor/model/file_edits.h"
#include "editor/ui/state/editor.h"

// Commands on a project's files, which menus and panels share. Each says why it could not be done.

class QWidget;

namespace gantry {

/// Why there is no `gantry.json` to edit, or empty if there is one.
QString withoutProject(Editor& editor);

/// The level or prefab of the current tab. Its reference is empty until it is saved.
Asset shownAsset(Editor& editor);

/// What the designer calls it: a document's name, and otherwise its file's.
std::string titleOf(Editor& editor, const Asset& file);

/// Makes one undo step. If it fails, even at the last moment, nothing has changed.
Result<void> editProject(Editor& editor, std::string label,
                         const std::function<Result<void>(Transaction&, OpenProject&)>& change);

/// Keeps the tabs and the assets in step with an edit of files of this kind.
DiskWatcher followDisk(Editor& editor, AssetKind kind);

/// A level or a prefab gets a tab, and a replay is played. For anything else, it shows the usages.
void openAsset(Editor& editor, QWidget* window, const Asset& file);

/// Both put the new level in the game, and open it.
void addNewLevel(Editor& editor, QWidget* window);
void duplicateLevel(Editor& editor, QWidget* window, const std::string& level);

/// Places count from 0. With no `from` the level joins the game, and with no `to` it leaves.
void placeLevel(Editor& editor, QWidget* window, const std::string& level,
                std::optional<std::size_t> from, std::optional<std::size_t> to);

/// Asks first.
void deleteAsset(Editor& editor, QWidget* window, const Asset& file);

} // namespace gantry
