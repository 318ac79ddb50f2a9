#include "editor/ui/project/usages_window.h"

#include "editor/model/usages.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/project/project_commands.h"
#include "editor/ui/project/project_dialogs.h"
#include "editor/ui/project/project_marks.h"
#include "shared/core/text.h"

#include <QDialog>
#include <QHeaderView>
#include <QScrollBar>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace gantry {
namespace {

constexpr const char* windowName = "usages window";

/// The file that a usage is in. The game's settings count as a level here.
Asset assetOf(const Usage& usage) {
    using enum AssetKind;
    for (const AssetKind kind : {Prefab, Component, Tileset, Theme, Sheet, Replay, Model}) {
        if (isAssetOfKind(usage.file, kind)) {
            return {usage.file, kind};
        }
    }
    return {usage.file, Level};
}

class UsagesWindow : public QDialog {
public:
    UsagesWindow(Editor& editor, QWidget* window) : QDialog(window, Qt::Tool), editor_(editor) {
        setObjectName(windowName);
        setWindowTitle("Usages");
        resize(420, 340);
        // Its title bar adds to its height, and the status bar stays in sight.
        move(window->mapToGlobal(window->rect().bottomRight() -
                                 QPoint(width() + 12, height() + 64)));
        summary_->setObjectName("usages summary");
        summary_->setWordWrap(true);
        tree_->setObjectName("usages");
        tree_->setAccessibleName("Usages");
        tree_->setColumnCount(2);
        tree_->setHeaderHidden(true);
        tree_->setUniformRowHeights(true);
        tree_->header()->setSectionResizeMode(QHeaderView::Stretch);
        auto* column = new QVBoxLayout(this);
        column->addWidget(summary_);
        column->addWidget(tree_, 1);
        delay_.setSingleShot(true);
        delay_.setInterval(300);
        connect(&delay_, &QTimer::timeout, this, [this] {
            if (isVisible()) {
                refresh();
            }
        });
        connect(&editor.current(), &CurrentLevel::historyChanged, &delay_,
                qOverload<>(&QTimer::start));
        connect(&editor.current(), &CurrentLevel::projectReplaced, this, &QWidget::hide);
        connect(tree_, &QTreeWidget::itemClicked, this, &UsagesWindow::goTo);
        connect(tree_, &QTreeWidget::itemActivated, this, &UsagesWindow::goTo);
    }

    void search(const Asset& file) {
        file_ = file;
        tree_->clear();
        refresh();
        tree_->scrollToTop();
        show();
        raise();
    }

private:
    void refresh() {
        constexpr std::size_t mostListed = 2000;
        Usages usages = findUsages(editor_.current().documents(), file_);
        usages_ = std::move(usages.found);
        const int scrolled = tree_->verticalScrollBar()->value();
        const QVariant chosen = tree_->currentIndex().siblingAtColumn(0).data(Qt::UserRole);
        tree_->clear();
        QTreeWidgetItem* group = nullptr;
        for (std::size_t index = 0; index < std::min(usages_.size(), mostListed); ++index) {
            const Usage& usage = usages_[index];
            if (!group || usage.file != usages_[index - 1].file ||
                usage.open != usages_[index - 1].open) {
                group = addGroup(usage);
                group->setData(0, Qt::UserRole, static_cast<int>(index));
            }
            const ReferencePlace& place = usage.place;
            auto* row = new QTreeWidgetItem(
                group, place.label.empty() ? QStringList{toQt(place.part)}
                                           : QStringList{toQt(place.label), toQt(place.part)});
            row->setForeground(1, QColor(colours::dimText));
            row->setToolTip(1, asToolTip(toQt(place.part)));
            row->setData(0, Qt::UserRole, static_cast<int>(index));
            if (chosen == static_cast<int>(index)) {
                tree_->setCurrentItem(row);
            }
        }
        tree_->expandAll();
        tree_->verticalScrollBar()->setValue(scrolled);
        const std::string name = "“" + file_.reference + "”";
        QStringList lines{toQt(usages_.empty()
                                   ? "Nothing in the project uses " + name + "."
                                   : name + " is used in " + counted(usages_.size(), "place") +
                                         ". Click one to go there.")};
        if (usages_.size() > mostListed) {
            lines << QString("The first %1 are listed.").arg(mostListed);
        }
        if (!usages.unreadable.empty()) {
            lines << "Not searched: " + toQt(formatProblem(usages.unreadable.front()));
        }
        summary_->setText(lines.join('\n'));
    }

    QTreeWidgetItem* addGroup(const Usage& usage) {
        const bool isSettings = usage.file == projectFileName;
        const std::string title = isSettings   ? "Game settings"
                                  : usage.open ? usage.open->title()
                                               : titleOf(editor_, assetOf(usage));
        auto* group = new QTreeWidgetItem(tree_, {toQt(title)});
        group->setIcon(0, isSettings ? icon("game-settings") : fileIcon(assetOf(usage).kind));
        group->setToolTip(0, asToolTip(toQt(usage.file)));
        group->setFirstColumnSpanned(true);
        return group;
    }

    void goTo(const QTreeWidgetItem* row) {
        // A copy, since a message may give the list time to refresh.
        const Usage usage = usages_.at(row->data(0, Qt::UserRole).toUInt());
        const Asset user = assetOf(usage);
        if (usage.file == projectFileName) {
            file_.kind == AssetKind::Level ? showInProject(editor_, file_.reference)
                                           : editGameSettings(editor_, parentWidget());
            return;
        }
        if (user.kind != AssetKind::Level && user.kind != AssetKind::Prefab) {
            showInProject(editor_, user.reference);
            return;
        }
        usage.file.empty() ? editor_.current().show(*usage.open)
                           : openAsset(editor_, parentWidget(), user);
        if (shownAsset(editor_) != user) {
            return;
        }
        editor_.level().select({usage.place.entity});
        if (!usage.place.layer.empty()) {
            editor_.level().activateLayer(usage.place.layer);
        }
        editor_.frame();
    }

    Editor& editor_;
    Asset file_;
    std::vector<Usage> usages_;
    QLabel* summary_ = plainLabel({}, "hint");
    QTreeWidget* tree_ = new QTreeWidget;
    QTimer delay_;
};

} // namespace

void showUsages(Editor& editor, QWidget* window, const Asset& file) {
    editor.settle();
    auto* usages = dynamic_cast<UsagesWindow*>(window->findChild<QDialog*>(windowName));
    (usages ? usages : new UsagesWindow(editor, window))->search(file);
}

} // namespace gantry
