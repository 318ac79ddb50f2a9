#include "editor/ui/common/notes.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/merge/conflict_card.h"
#include "editor/ui/merge/merge_views.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace gantry {
namespace {

/// Later ones move up as these are settled.
constexpr std::size_t mostConflictCards = 40;

class ConflictsPanel : public QWidget {
public:
    explicit ConflictsPanel(Editor& editor) : list_(conflictListOf(editor)) {
        setObjectName("conflicts");
        keepDeleteKeys(*this);
        note_->setObjectName("conflicts note");
        auto* content = new QWidget;
        auto* column = new QVBoxLayout(content);
        column->setContentsMargins(8, 0, 8, 8);
        column->addLayout(cards_);
        column->addWidget(more_);
        column->addLayout(files_);
        column->addStretch();
        auto* scroll = new QScrollArea;
        scroll->setAccessibleName("Conflicts");
        scroll->setWidgetResizable(true);
        scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        scroll->setWidget(content);

        auto* whole = new QVBoxLayout(this);
        whole->setContentsMargins({});
        whole->addLayout(makeHeading());
        whole->addWidget(scroll, 1);
        connect(&list_, &ConflictList::changed, this, &ConflictsPanel::refresh);
        connect(&list_, &ConflictList::currentChanged, this, &ConflictsPanel::refreshCards);
        // This panel covers the Inspector, which the designer wants back on going on with the
        // level.
        connect(&editor.current(), &CurrentLevel::selectionChanged, this, [this, &editor] {
            if (list_.empty() && !editor.level().selection().empty() &&
                std::exchange(hasCovered_, false)) {
                Q_EMIT editor.panelRequested("Inspector");
            }
        });
        refresh();
    }

private:
    QLayout* makeHeading() {
        auto* buttons = new QHBoxLayout(all_);
        buttons->setContentsMargins({});
        buttons->addWidget(makeSmallButton("Keep all mine",
                                           "Settles all of these with your version.",
                                           [this] { list_.chooseAll(MergeSide::Ours); }));
        buttons->addWidget(makeSmallButton("Take all theirs",
                                           "Settles all of these with their version.",
                                           [this] { list_.chooseAll(MergeSide::Theirs); }));
        auto* heading = new QVBoxLayout;
        heading->setContentsMargins(8, 8, 8, 2);
        heading->addWidget(note_);
        heading->addWidget(all_);
        return heading;
    }

    void refresh() {
        const std::size_t count = list_.items().size();
        setWindowTitle(conflictsPanelTitle + (count == 0 ? "" : QString(" %1").arg(count)));
        note_->setText(
            count > 0 ? "The rest has merged. Click a card to see it."
            : list_.empty()
                ? "There are no merge conflicts. If git is waiting, save and then commit."
                : "Nothing is left to choose here.");
        hasCovered_ = hasCovered_ || count > 0;
        all_->setVisible(count > 0);
        more_->setVisible(count > mostConflictCards);
        more_->setText(QString("And %1 more.").arg(count - std::min(count, mostConflictCards)));
        refreshCards();
        refreshFiles();
    }

    /// Cards are kept and reworded, so the keyboard stays where it is.
    void refreshCards() {
        const std::size_t count = std::min(list_.items().size(), mostConflictCards);
        while (made_.size() < count) {
            cards_->addWidget(made_.emplace_back(new ConflictCard(list_, made_.size())));
        }
        for (std::size_t index = 0; index < made_.size(); ++index) {
            if (index < count) {
                made_[index]->refresh();
            }
            made_[index]->setVisible(index < count);
        }
    }

    void refreshFiles() {
        while (const std::unique_ptr<QLayoutItem> item{files_->takeAt(0)}) {
            item->widget()->hide();
            item->widget()->deleteLater();
        }
        if (!list_.otherFiles().empty()) {
            files_->addWidget(makeNote("These have conflicts too:", "hint"));
        }
        for (const Path& file : list_.otherFiles()) {
            QPushButton* button =
                makeSmallButton(asMenuText("Open " + pathToQt(file.filename())), pathToQt(file),
                                [this, file] { list_.open(file); });
            button->setMinimumWidth(1);
            files_->addWidget(button);
        }
    }

    ConflictList& list_;
    QLabel* note_ = makeNote({}, "hint");
    QWidget* all_ = new QWidget;
    QVBoxLayout* cards_ = new QVBoxLayout;
    QLabel* more_ = makeNote({}, "hint");
    QVBoxLayout* files_ = new QVBoxLayout;
    std::vector<ConflictCard*> made_;
    bool hasCovered_ = false;
};

} // namespace

QWidget* makeConflictsPanel(Editor& editor) {
    return new ConflictsPanel(editor);
}

} // namespace gantry
