#include "editor/ui/common/notes.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/merge/conflict_list.h"
#include "editor/ui/merge/merge_views.h"
#include "shared/core/text.h"

#include <QHBoxLayout>

namespace gantry {

QWidget* makeConflictBar(Editor& editor, QWidget& scene) {
    ConflictList& list = conflictListOf(editor);
    auto* bar = new QWidget;
    bar->setObjectName("conflict bar");
    auto* mark = new QLabel;
    QLabel* words = makeNote({}, "title");
    words->setObjectName("conflict count");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 4, 6, 4);
    row->setSpacing(8);
    row->addWidget(mark);
    row->addWidget(words, 1);
    row->addWidget(makeSmallButton("Review", "Shows the conflicts, with both versions of each.",
                                   [&editor, &list] {
                                       Q_EMIT editor.panelRequested(conflictsPanelTitle);
                                       list.show(list.current().value_or(0));
                                   }));
    const auto refresh = [=, &list, &scene] {
        const std::size_t count = list.items().size();
        const std::string files = counted(list.otherFiles().size(), "other file");
        words->setText(toQt(count > 0 ? "A merge has left " + counted(count, "conflict") +
                                            " for you to settle."
                                      : "A merge has left conflicts in " + files + "."));
        mark->setPixmap(
            icon("warning", colours::warning).pixmap(QSize(20, 20), bar->devicePixelRatioF()));
        bar->setVisible(!list.empty());
        scene.update();
    };
    QObject::connect(&list, &ConflictList::changed, bar, refresh);
    QObject::connect(&list, &ConflictList::currentChanged, bar, refresh);
    onThemeChanged(bar, refresh);
    bar->hide();
    return bar;
}

} // namespace gantry
