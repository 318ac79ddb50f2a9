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

} // namespace gantry
