#include "editor/ui/common/style.h"

#include "editor/ui/common/theme.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QProxyStyle>
#include <QToolButton>
#include <QTreeView>

namespace gantry {
namespace {

/// Where the desktop has a file dialog of its own, none of these parts exist.
void dressFileDialog(QFileDialog& dialog) {
    auto* files = dialog.findChild<QTreeView*>("treeView");
    if (!files) {
        return;
    }
    constexpr int typeColumn = 2;
    files->hideColumn(typeColumn);
    files->header()->setStretchLastSection(false);
    files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const auto& [name, picture] : {std::pair{"backButton", "undo"},
                                        {"forwardButton", "redo"},
                                        {"toParentButton", "chevron-up"},
                                        {"newFolderButton", "folder"},
                                        {"listModeButton", "grid"},
                                        {"detailModeButton", "list"}}) {
        if (auto* button = dialog.findChild<QToolButton*>(name)) {
            button->setIcon(icon(picture));
        }
    }
}

class EditorStyle final : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    using QProxyStyle::polish;
    void polish(QWidget* widget) override {
        QProxyStyle::polish(widget);
        if (auto* dialog = qobject_cast<QFileDialog*>(widget)) {
            dressFileDialog(*dialog);
        }
    }
};

} // namespace

QStyle* makeEditorStyle() {
    return new EditorStyle;
}

} // namespace gantry
