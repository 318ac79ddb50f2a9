#pragma once

#include "editor/ui/actions/action_table.h"

// What the files that write rows of the action table share.

namespace gantry {

/// Writes the table. Each call after add() describes the row that was added last.
struct Table {
    std::vector<ActionRow> rows;
    QString menu;

    /// `run` takes the editor, and the window too if it needs it.
    template <class Run>
    Table& add(const QString& id, const char* text, const char* help, const Run& run) {
        rows.push_back(
            {id, menu, text, help, [run = std::decay_t<Run>(run)](Editor& editor, QWidget* window) {
                 if constexpr (std::is_invocable_v<const Run&, Editor&>) {
                     std::invoke(run, editor);
                 } else {
                     run(editor, window);
                 }
             }});
        return *this;
    }
    /// A row that takes up `tool`. Its id names its icon too.
    Table& addTool(Tool tool, const char* id, const char* text, const char* help) {
        return add(id, text, help, [tool](Editor& editor) { editor.chooseTool(tool); })
            .icon(id)
            .checked([tool](Editor& editor) { return editor.settings().tool == tool; });
    }

    Table& icon(const QString& name) { return set(&ActionRow::icon, name); }
    Table& keys(const QString& list) { return set(&ActionRow::keys, list.split(' ')); }
    Table& unless(QString (*obstacle)(Editor&)) { return set(&ActionRow::obstacle, obstacle); }
    Table& checked(const std::function<bool(Editor&)>& isOn) {
        return set(&ActionRow::checked, isOn);
    }
    Table& titled(QString (*text)(Editor&)) { return set(&ActionRow::currentText, text); }
    Table& onToolBar(ToolBarGroup group) { return set(&ActionRow::toolBarGroup, group); }
    Table& startsGroup(bool starts = true) { return set(&ActionRow::startsGroup, starts); }

    template <class Member, class Given>
    Table& set(Member ActionRow::* member, const Given& value) {
        rows.back().*member = value;
        return *this;
    }
};

inline QString whilePlaying(Editor& editor) {
    return editor.play().isActive() ? "Stop playing first." : "";
}

inline QString withoutSelection(Editor& editor) {
    return editor.level().selection().empty() ? "Select an entity first." : "";
}

inline QString withoutOwnSelection(Editor& editor) {
    const OpenLevel& level = editor.level();
    const auto isPart = [&](const EntityId& id) {
        return level.resolved().find(id)->isPartOfInstance();
    };
    const bool onlyParts =
        !level.selection().empty() && std::ranges::all_of(level.selection(), isPart);
    return onlyParts ? "This is part of a prefab; select the whole instance."
                     : withoutSelection(editor);
}

// Each is in the *_rows.cpp of its topic.
void addFileRows(Table& table);
void addImportRows(Table& table);
void addGitRows(Table& table);
void addProjectRows(Table& table);
void addTabRows(Table& table);
void addEditRows(Table& table);
void addClipboardRows(Table& table);
void addToolRows(Table& table);
void addViewRows(Table& table);
void addSnapRows(Table& table);
void addPaintToolRows(Table& table);
void addCellRows(Table& table);
void addLayerRows(Table& table);
void addEntityRows(Table& table);
void addArrangeRows(Table& table);
void addPrefabRows(Table& table);
void addPlayRows(Table& table);
void addReplayRows(Table& table);
void addSolverRows(Table& table);
void addWindowRows(Table& table);
void addHelpRows(Table& table);

/// Makes Cut, Copy, Paste, Delete, Flip and the selecting rows act on cells when those are what is
/// selected. It comes after they have all been added.
void extendRowsToRegions(Table& table);

} // namespace gantry
