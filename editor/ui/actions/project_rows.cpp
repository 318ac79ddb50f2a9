#include "editor/model/game_edits.h"
#include "editor/ui/actions/table.h"
#include "editor/ui/project/project_commands.h"
#include "editor/ui/project/project_dialogs.h"
#include "editor/ui/project/usages_window.h"

namespace gantry {
namespace {

QString withoutFile(Editor& editor) {
    return editor.current().file().empty() ? "Save the level first." : "";
}

QString withoutProjectLevel(Editor& editor) {
    if (editor.current().isPrefab()) {
        return "Show a level first.";
    }
    return withoutProject(editor).isEmpty() ? withoutFile(editor) : withoutProject(editor);
}

std::optional<std::size_t> placeOfShown(Editor& editor) {
    return withoutProjectLevel(editor).isEmpty()
               ? placeInGame(editor.current().project()->file, shownAsset(editor).reference)
               : std::nullopt;
}

void toggleInGame(Editor& editor, QWidget* window) {
    const auto from = placeOfShown(editor);
    const std::size_t last = editor.current().project()->file.levels.size();
    placeLevel(editor, window, shownAsset(editor).reference, from,
               from ? std::nullopt : std::optional(last));
}

/// The prefab of the selected entity, or else the shown file.
Asset subjectOf(Editor& editor) {
    const OpenLevel& level = editor.level();
    for (const EntityId& id : level.selection()) {
        if (const std::string& prefab = level.resolved().find(id)->prefab; !prefab.empty()) {
            return {prefab, AssetKind::Prefab};
        }
    }
    return shownAsset(editor);
}

} // namespace

void addProjectRows(Table& table) {
    table.menu = "Level";
    table.add("add-level", "Add level", "Adds an empty level at the end of the game.", addNewLevel)
        .icon("add")
        .unless(withoutProject)
        .startsGroup();
    table
        .add("duplicate-level", "Duplicate level", "Adds a copy of this level to the game.",
             [](Editor& editor, QWidget* window) {
                 duplicateLevel(editor, window, shownAsset(editor).reference);
             })
        .unless(withoutProjectLevel);
    table
        .add("level-in-game", "In the game", "Whether this level is one of those that are played.",
             toggleInGame)
        .checked([](Editor& editor) { return placeOfShown(editor).has_value(); })
        .unless(withoutProjectLevel);
    table
        .add("rename-file", "Rename or move…",
             "Renames this level or prefab, and rewrites whatever names it.",
             [](Editor& editor, QWidget* window) {
                 renameAsset(editor, window, shownAsset(editor));
             })
        .unless([](Editor& editor) {
            return editor.current().isPrefab() ? QString() : withoutProjectLevel(editor);
        });
    table
        .add("find-usages", "Find usages",
             "Lists where the selected entity's prefab, or else this file, is used.",
             [](Editor& editor, QWidget* window) { showUsages(editor, window, subjectOf(editor)); })
        .icon("search")
        .keys("Ctrl+Shift+F")
        .unless([](Editor& editor) {
            return QString(subjectOf(editor).reference.empty()
                               ? "Select an instance of a prefab, or save the level."
                               : "");
        });
    table
        .add("game-settings", "Game settings…",
             "Sets the game's name, starting lives, title music and ending.", editGameSettings)
        .icon("game-settings")
        .unless(withoutProject);
}

} // namespace gantry
