#include "editor/ui/actions/table.h"
#include "editor/ui/window/appearance.h"
#include "editor/ui/window/dock_layout.h"
#include "editor/ui/window/shortcuts_dialog.h"

namespace gantry {
namespace {

/// Makes a command of something that is done to a window's docks, if it has any.
auto withLayout(const std::function<void(DockLayout&)>& act) {
    return [act](Editor& /*editor*/, QWidget* window) {
        if (auto* layout = window->findChild<DockLayout*>()) {
            act(*layout);
        }
    };
}

auto withFocusedDock(void (*act)(Dock&)) {
    return [act](Editor& editor, QWidget* window) {
        const auto* layout = window->findChild<DockLayout*>();
        if (Dock* dock = layout ? layout->focused() : nullptr) {
            act(*dock);
        } else {
            Q_EMIT editor.notice("Click in a panel first, or choose one in the Window menu.");
        }
    };
}

void addPanelRows(Table& table) {
    table
        .add("show-scene", "Scene view", "Gives the keyboard to the scene view.",
             [](Editor& editor, QWidget* window) {
                 window->activateWindow();
                 Q_EMIT editor.sceneFocusRequested();
             })
        .keys("Alt+0");
    for (const Panel& panel : panelTable()) {
        const auto show = [title = panel.title](Editor& editor, QWidget* window) {
            Q_EMIT editor.panelRequested(title);
            withLayout([&](DockLayout& layout) { layout.find(title)->focusPanel(); })(editor,
                                                                                      window);
        };
        table
            .add("show-" + panel.title.toLower() + "-panel", "",
                 "Shows this panel, and gives it the keyboard.", show)
            .set(&ActionRow::text, panel.title)
            .set(&ActionRow::keys, panel.keys.split(' ', Qt::SkipEmptyParts));
    }
}

void addLayoutRows(Table& table) {
    table
        .add("float-panel", "Float or dock panel",
             "Puts the panel that has the keyboard into a window of its own, or back.",
             withFocusedDock([](Dock& dock) {
                 dock.toggleFloating();
                 dock.focusPanel();
             }))
        .icon("float")
        .startsGroup();
    table.add("close-panel", "Close panel", "Closes the panel that has the keyboard.",
              withFocusedDock([](Dock& dock) { dock.close(); }));
    table
        .add("toggle-panels", "Hide or show all panels",
             "Gives the whole window to the scene view, or brings the panels back.",
             withLayout(&DockLayout::toggleAll))
        .keys("Shift+F11");
    table.add("reset-layout", "Reset layout", "Puts every panel back in its first place and size.",
              withLayout(&DockLayout::reset));
}

void addThemeRow(Table& table, const char* id, const char* text, const char* help, Theme theme) {
    table.add(id, text, help, [theme](Editor& editor) { chooseTheme(editor, theme); })
        .checked([theme](Editor& editor) { return chosenTheme(editor) == theme; });
}

} // namespace

void addWindowRows(Table& table) {
    table.menu = "Edit";
    table
        .add("shortcuts", "Keyboard shortcuts…", "Lists every command's keys, and changes them.",
             showShortcuts)
        .icon("keyboard")
        .startsGroup();
    table.menu = "Window";
    addPanelRows(table);
    addLayoutRows(table);
    addThemeRow(table, "dark-theme", "Dark theme", "Shows light text on dark panels.", Theme::Dark);
    table.startsGroup();
    addThemeRow(table, "light-theme", "Light theme", "Shows dark text on light panels.",
                Theme::Light);
}

} // namespace gantry
