#include "editor/ui/actions/table.h"
#include "editor/ui/files/save_commands.h"

namespace gantry {
namespace {

void stepTabs(Editor& editor, bool forwards) {
    CurrentLevel& current = editor.current();
    const auto& tabs = current.tabs();
    const std::size_t at = std::ranges::find(tabs, &current.shown()) - tabs.begin();
    current.show(*tabs[(at + (forwards ? 1 : tabs.size() - 1)) % tabs.size()]);
}

QString withOneTab(Editor& editor) {
    return editor.current().tabs().size() > 1 ? "" : "Only one tab is open.";
}

} // namespace

void addTabRows(Table& table) {
    table.menu = "Window";
    table
        .add("next-tab", "Next tab", "Shows the level or prefab to the right.",
             [](Editor& editor) { stepTabs(editor, true); })
        .keys("Ctrl+Tab Ctrl+PgDown")
        .unless(withOneTab)
        .startsGroup();
    table
        .add("previous-tab", "Previous tab", "Shows the level or prefab to the left.",
             [](Editor& editor) { stepTabs(editor, false); })
        .keys("Ctrl+Shift+Tab Ctrl+PgUp")
        .unless(withOneTab);
    table
        .add("close-tab", "Close tab", "Closes the level or prefab that is shown.",
             [](Editor& editor, QWidget* window) {
                 closeTab(editor, window, editor.current().shown());
             })
        .keys("Ctrl+W");
    table
        .add("close-other-tabs", "Close other tabs", "Closes every tab but the one that is shown.",
             [](Editor& editor, QWidget* window) {
                 closeOtherTabs(editor, window, editor.current().shown());
             })
        .unless(withOneTab);
}

} // namespace gantry
