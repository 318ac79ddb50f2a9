#include "editor/ui/history/history_panel.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"

#include <QScopedValueRollback>

namespace gantry {

HistoryPanel::HistoryPanel(Editor& editor) : editor_(editor) {
    setObjectName("history");
    setAccessibleName("History");
    setUniformItemSizes(true);
    keepDeleteKeys(*this);
    connect(&editor.current(), &CurrentLevel::replaced, this, &HistoryPanel::refresh);
    connect(&editor.current(), &CurrentLevel::historyChanged, this, &HistoryPanel::refresh);
    onThemeChanged(this, [this] { refresh(); });
    // From the selection, since merely getting the focus makes a row current.
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        if (syncing_ || selectedItems().empty()) {
            return;
        }
        {
            const QScopedValueRollback guard(syncing_, true);
            const auto wanted = static_cast<std::size_t>(row(selectedItems().front()));
            editor_.settle();
            editor_.level().workspace().goTo(wanted);
        }
        refresh();
    });
    refresh();
}

void HistoryPanel::refresh() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    const Workspace& workspace = editor_.level().workspace();
    const auto rows = static_cast<int>(workspace.stepCount()) + 1;
    const auto done = static_cast<int>(workspace.stepsDone());
    while (count() > rows) {
        delete takeItem(count() - 1);
    }
    while (count() < rows) {
        addItem(QString());
    }
    for (int line = 0; line < rows; ++line) {
        item(line)->setText(line == 0 ? "As it was opened" : toQt(workspace.stepLabel(line - 1)));
        QFont slant = font();
        slant.setItalic(line > done);
        item(line)->setFont(slant);
        item(line)->setForeground(QColor(line <= done ? colours::text : colours::dimText));
    }
    setCurrentRow(done);
}

} // namespace gantry
