#include "editor/ui/merge/conflict_card.h"

#include "editor/ui/common/notes.h"
#include "editor/ui/common/widgets.h"

#include <QGridLayout>

namespace gantry {

ConflictCard::ConflictCard(ConflictList& list, std::size_t item)
    : list_(list), item_(item), subject_(makeNote({}, "title")), part_(makeNote({}, nullptr)),
      story_(makeNote({}, "hint")) {
    setObjectName("card");
    QToolButton* frame = iconButton("frame", "Show this conflict in the scene");
    connect(frame, &QToolButton::clicked, this, [this] { list_.show(item_); });
    auto* heading = new QHBoxLayout;
    heading->addWidget(subject_, 1);
    heading->addWidget(frame, 0, Qt::AlignTop);

    auto* choices = new QGridLayout;
    choices->setSpacing(6);
    choices->setColumnStretch(0, 1);
    for (const MergeSide side : {MergeSide::Ours, MergeSide::Theirs}) {
        const bool isMine = side == MergeSide::Ours;
        const int row = isMine ? 0 : 1;
        values_.on(side) = makeNote({}, "choice");
        values_.on(side)->setObjectName(isMine ? "mine" : "theirs");
        choices->addWidget(values_.on(side), row, 0);
        choices->addWidget(makeSmallButton(isMine ? "Keep mine" : "Take theirs",
                                           isMine ? "Settles this with your version."
                                                  : "Settles this with their version.",
                                           [this, side] { list_.choose(item_, side); }),
                           row, 1);
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 8, 8);
    column->setSpacing(2);
    column->addLayout(heading);
    column->addWidget(part_);
    column->addWidget(story_);
    column->addSpacing(4);
    column->addLayout(choices);
}

void ConflictCard::refresh() {
    const ConflictList::Item& item = list_.items()[item_];
    const OpenLevel& level = *item.file->level;
    const ConflictWords words = wordsFor(item.conflict, level.document(), level.registry());
    const std::string& before = words.values.base;
    setAccessibleName("Conflict over " + toQt(words.subject));
    subject_->setText(toQt(words.subject));
    part_->setText(toQt(words.part));
    part_->setVisible(!words.part.empty());
    story_->setText(toQt(words.story + (before.empty() ? "" : " Before: " + before + ".")));
    values_.ours->setText(toQt(words.values.ours));
    values_.theirs->setText(toQt(words.values.theirs));
    setStyleFlag(this, "current", list_.current() == item_);
}

void ConflictCard::mousePressEvent(QMouseEvent* /*event*/) {
    list_.show(item_);
}

} // namespace gantry
