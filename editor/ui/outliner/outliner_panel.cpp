#include "editor/ui/outliner/outliner_panel.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"

#include <QBoxLayout>
#include <QCollator>
#include <QScopedValueRollback>

namespace gantry {
namespace {

/// "Crate 2" comes before "Crate 10".
class NaturalOrder final : public QSortFilterProxyModel {
public:
    NaturalOrder() {
        collator_.setNumericMode(true);
        setRecursiveFilteringEnabled(true);
        setFilterRole(OutlinerModel::searchRole);
        setFilterCaseSensitivity(Qt::CaseInsensitive);
    }

protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override {
        const int order = collator_.compare(left.data().toString(), right.data().toString());
        return order != 0 ? order < 0 : OutlinerModel::idOf(left) < OutlinerModel::idOf(right);
    }

private:
    // The C locale has no numeric order.
    QCollator collator_{QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale()};
};

} // namespace

OutlinerPanel::OutlinerPanel(Editor& editor, const Actions& actions)
    : editor_(editor), model_(editor), sorted_(std::make_unique<NaturalOrder>()),
      filter_(searchField("Filter")), hint_(plainLabel({}, "hint")) {
    sorted_->setSourceModel(&model_);
    sorted_->sort(0);
    tree_->setObjectName("outliner");
    tree_->setAccessibleName("Outliner");
    tree_->setModel(sorted_.get());
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(14);
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setEditTriggers(QAbstractItemView::DoubleClicked);
    tree_->setExpandsOnDoubleClick(false);
    tree_->setDragDropMode(QAbstractItemView::InternalMove);
    tree_->setAutoExpandDelay(600);
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (const char* id : {"create", "add-component", "rename", "duplicate", "group", "make-prefab",
                           "delete", "frame"}) {
        tree_->addAction(actions[id]);
    }
    hint_->setWordWrap(true);
    hint_->setMargin(10);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 0, 6, 4);
    top->addWidget(filter_);
    top->addWidget(actionButton(actions["create"]));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(hint_);
    layout->addWidget(tree_);

    const CurrentLevel* current = &editor.current();
    connect(current, &CurrentLevel::selectionChanged, this, [this] {
        // What has just been made or picked elsewhere must not stay hidden by the filter.
        const auto isHidden = [&](const EntityId& id) {
            return !sorted_->mapFromSource(model_.indexOf(id)).isValid();
        };
        if (std::ranges::any_of(editor_.level().selection(), isHidden)) {
            filter_->clear();
        }
        showSelection();
    });
    connect(current, &CurrentLevel::changed, this, &OutlinerPanel::showHintIfEmpty);
    connect(current, &CurrentLevel::replaced, this, &OutlinerPanel::showHintIfEmpty);
    connect(current, &CurrentLevel::replaced, this, &OutlinerPanel::showSelection);
    connect(current, &CurrentLevel::historyChanged, this, &OutlinerPanel::showSelection);
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &OutlinerPanel::takeSelection);
    connect(&editor, &Editor::typingMustEnd, this, [this] { finishRenaming(*tree_); });
    connect(&editor, &Editor::renameRequested, this, &OutlinerPanel::rename);
    connect(filter_, &QLineEdit::textChanged, this, [this](const QString& text) {
        {
            const QScopedValueRollback guard(syncing_, true);
            sorted_->setFilterFixedString(text);
        }
        if (!text.isEmpty()) {
            tree_->expandAll();
        }
        showSelection();
        showHintIfEmpty();
    });
    showHintIfEmpty();
}

void OutlinerPanel::showSelection() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    std::vector<std::pair<QModelIndex, QModelIndex>> rows; // Each with its parent first.
    for (const EntityId& id : editor_.level().selection()) {
        if (const QModelIndex index = sorted_->mapFromSource(model_.indexOf(id)); index.isValid()) {
            rows.emplace_back(index.parent(), index);
        }
    }
    // Runs of neighbours become one range each; a range for every row makes the view crawl.
    std::sort(rows.begin(), rows.end());
    QItemSelection selection;
    for (const auto& [parent, index] : rows) {
        if (!selection.empty() && selection.back().parent() == parent &&
            selection.back().bottom() + 1 == index.row()) {
            selection.back() = QItemSelectionRange(selection.back().topLeft(), index);
        } else {
            selection.append(QItemSelectionRange(index));
        }
    }
    if (selection == tree_->selectionModel()->selection()) {
        return;
    }
    // In one step, Qt would compare every old range with every new one.
    tree_->clearSelection();
    tree_->selectionModel()->select(selection, QItemSelectionModel::Select);
    if (!rows.empty()) {
        tree_->selectionModel()->setCurrentIndex(rows.front().second,
                                                 QItemSelectionModel::NoUpdate);
        tree_->scrollTo(rows.front().second);
    }
}

void OutlinerPanel::takeSelection() {
    if (syncing_ || model_.isFollowing()) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    std::vector<EntityId> ids;
    for (const QItemSelectionRange& range : tree_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            ids.push_back(OutlinerModel::idOf(sorted_->index(row, 0, range.parent())));
        }
    }
    editor_.level().select(std::move(ids));
}

void OutlinerPanel::rename() {
    filter_->clear();
    tree_->setFocus();
    const QModelIndex index =
        sorted_->mapFromSource(model_.indexOf(editor_.level().selection().front()));
    tree_->scrollTo(index);
    tree_->edit(index);
}

void OutlinerPanel::showHintIfEmpty() {
    hint_->setText(filter_->text().isEmpty()
                       ? "No entities yet. Place one from the Library, or press + for an empty one."
                       : "No entity has that name, prefab or component.");
    hint_->setVisible(sorted_->rowCount() == 0);
}

} // namespace gantry
