#include "editor/ui/ship/level_choice.h"

#include "editor/model/game_edits.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/project/project_commands.h"
#include "editor/ui/replays/proof_marks.h"

#include <QBoxLayout>
#include <QHeaderView>

namespace gantry {
namespace {

constexpr int titleColumn = 0;
constexpr int proofColumn = 1;

std::string levelOfRow(const QTreeWidgetItem& row) {
    return row.data(titleColumn, Qt::UserRole).toString().toStdString();
}

} // namespace

LevelChoice::LevelChoice(Editor& editor, const Project& project) : editor_(editor) {
    list_->setObjectName("shipLevels");
    list_->setAccessibleName("Levels");
    list_->setMinimumHeight(184);
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(titleColumn, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(proofColumn, QHeaderView::ResizeToContents);
    for (const std::string& level : project.file.levels) {
        addRow(level, true);
    }
    for (const Asset& file : project.standsAlone ? std::vector<Asset>() : filesOf(project)) {
        if (file.kind == AssetKind::Level && !placeInGame(project.file, file.reference)) {
            addRow(file.reference, false);
        }
    }
    showProofs();
    connect(&proofsOf(editor), &Proofs::changed, this, &LevelChoice::showProofs);
    list_->setCurrentItem(list_->topLevelItem(0));
    // A row that has been moved stays the current one, whether by the buttons or by a drag.
    connect(list_->model(), &QAbstractItemModel::rowsInserted, this,
            [this](const QModelIndex&, int place) {
                list_->setCurrentItem(list_->topLevelItem(place));
            });

    auto* buttons = new QVBoxLayout;
    for (const int by : {-1, 1}) {
        QToolButton* button = by < 0 ? iconButton("chevron-up", "Play this level earlier")
                                     : iconButton("chevron-down", "Play this level later");
        button->setObjectName(by < 0 ? "earlier" : "later");
        connect(button, &QToolButton::clicked, this, [this, by] { moveCurrent(by); });
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(list_, 1);
    row->addLayout(buttons);
}

std::vector<std::string> LevelChoice::levels() const {
    std::vector<std::string> ticked;
    for (int place = 0; place < list_->topLevelItemCount(); ++place) {
        if (const QTreeWidgetItem& row = *list_->topLevelItem(place);
            row.checkState(titleColumn) == Qt::Checked) {
            ticked.push_back(levelOfRow(row));
        }
    }
    return ticked;
}

void LevelChoice::onChange(std::function<void()> changed) {
    connect(list_, &QTreeWidget::itemChanged, this,
            [changed = std::move(changed)](QTreeWidgetItem*, int column) {
                if (column == titleColumn) {
                    changed();
                }
            });
}

void LevelChoice::addRow(const std::string& level, bool isInGame) {
    auto* row = new QTreeWidgetItem(list_, {toQt(titleOf(editor_, {level, AssetKind::Level}))});
    row->setFlags(row->flags() & ~Qt::ItemIsDropEnabled);
    row->setCheckState(titleColumn, isInGame ? Qt::Checked : Qt::Unchecked);
    row->setData(titleColumn, Qt::UserRole, toQt(level));
    row->setToolTip(titleColumn, asToolTip(toQt(level)));
}

void LevelChoice::showProofs() {
    for (int place = 0; place < list_->topLevelItemCount(); ++place) {
        QTreeWidgetItem& row = *list_->topLevelItem(place);
        const ProofMark mark =
            markOf(proofsOf(editor_).standingOf(plainReference(levelOfRow(row))));
        row.setIcon(proofColumn, mark.icon);
        row.setText(proofColumn, mark.word);
        row.setToolTip(proofColumn, asToolTip(mark.meaning));
    }
}

void LevelChoice::moveCurrent(int by) {
    const int from = list_->currentIndex().row();
    if (from >= 0 && list_->topLevelItem(from + by)) {
        list_->insertTopLevelItem(from + by, list_->takeTopLevelItem(from));
    }
}

} // namespace gantry
