#include "runtime/menus/menu.h"

#include <algorithm>

namespace gantry {

int Menu::rowsShown() const {
    return std::min(rows(), mostShown);
}

void Menu::moveTo(int row) {
    cursor.row = std::clamp(row, 0, rows() - 1);
    cursor.firstShown = std::clamp(cursor.firstShown, cursor.row - rowsShown() + 1, cursor.row);
}

void Menu::moveRow(int by) {
    moveTo((cursor.row + by + rows()) % rows());
}

void Menu::moveColumn(int by) {
    if (!chosen().cells.empty()) {
        cursor.column = std::clamp(cursor.column + by, 0, static_cast<int>(columns.size()) - 1);
    }
}

void Menu::scroll(int by) {
    cursor.firstShown = std::clamp(cursor.firstShown + by, 0, rows() - rowsShown());
    cursor.row = std::clamp(cursor.row, cursor.firstShown, cursor.firstShown + rowsShown() - 1);
}

std::vector<Prompt> promptsFor(const Menu& menu, Device device) {
    const bool isPad = device == Device::Gamepad;
    if (menu.cursor.isWaiting) {
        const bool wantsPad = menu.cursor.column == padColumn;
        return {
            {{},
             (wantsPad ? "Press a gamepad button for " : "Press a key for ") + menu.chosen().label},
            {{isPad ? "Start" : "Esc"}, "Cancel"}};
    }
    std::vector<Prompt> prompts{{{"↑", "↓"}, "Move"}};
    if (menu.chosen().percent) {
        prompts.push_back({{"←", "→"}, "Adjust"});
    } else {
        prompts.push_back({{isPad ? "A" : "Enter"}, "Select"});
    }
    if (std::ranges::count(menu.items, Action::Back, &MenuItem::action) > 0) {
        prompts.push_back({{isPad ? "B" : "Esc"}, "Back"});
    }
    return prompts;
}

} // namespace gantry
