#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/solver/route_search.h"
#include "editor/ui/solver/solver_views.h"
#include "editor/ui/state/editor.h"
#include "shared/core/text.h"

#include <QHBoxLayout>
#include <QLocale>
#include <QProgressBar>
#include <QPushButton>

#include <functional>

namespace gantry {
namespace {

using Report = RouteSearch::Report;

QString headingOf(const Report& report) {
    if (report.isSearching) {
        return "Searching for a route…";
    }
    if (!report.solution) {
        return "The level has errors, so it cannot be searched.";
    }
    return toQt(summaryOf(*report.solution));
}

QString detailsOf(const Report& report) {
    if (report.isSearching) {
        return QLocale().toString(qlonglong{report.progress.nodes}) + " moves tried";
    }
    if (report.isOutOfDate) {
        return "Out of date: the level has been edited since.";
    }
    if (report.trouble) {
        return toQt(explain(*report.trouble));
    }
    const Solution& solution = *report.solution;
    if (solution.isFound()) {
        return "Saved as " +
               pathToQt(report.replay.parent_path().filename() / report.replay.filename());
    }
    if (solution.reached.empty()) {
        return {};
    }
    const std::string rings = ", and rings mark " + counted(solution.missed.size(), "collectible") +
                              " that it never reached";
    return toQt("The shading is where it did get to" + (solution.missed.empty() ? "" : rings) +
                ". A win that you play and keep as a replay is equal proof.");
}

QIcon markOf(const Report& report) {
    if (report.isSearching || report.isOutOfDate) {
        return icon("solve", report.isSearching ? colours::accent : colours::dimText);
    }
    if (!report.solution) {
        return icon("error", colours::error);
    }
    return report.solution->isFound() ? icon("check", colours::playing)
                                      : icon("warning", colours::warning);
}

class SolverBar : public QWidget {
public:
    explicit SolverBar(Editor& editor) : editor_(editor), search_(routeSearchOf(editor)) {
        setObjectName("solver bar");
        setAccessibleName("Can this be beaten?");
        heading_->setObjectName("solver heading");
        details_->setObjectName("solver details");
        progress_->setAccessibleName("Share of the search's budget that is spent");
        progress_->setToolTip("The share of the budget that is spent. A route may turn up sooner.");
        progress_->setTextVisible(false);
        progress_->setFixedSize(120, 8);
        auto* words = new QVBoxLayout;
        words->setSpacing(0);
        for (QLabel* label : {heading_, details_}) {
            label->setWordWrap(true);
            words->addWidget(label);
        }
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(10, 4, 6, 4);
        row->setSpacing(8);
        row->addWidget(mark_);
        row->addLayout(words, 1);
        row->addWidget(progress_);
        cancel_ = addButton("Cancel", "Stops the search, and shows where it got to.",
                            &RouteSearch::cancel);
        watch_ =
            addButton("Watch", "Plays the route. Press a key to take over.", &RouteSearch::watch);
        again_ = addButton("Search again", "Searches the level as it now is.", &RouteSearch::start);
        row->addWidget(close_);
        close_->setObjectName("solver Close");
        connect(close_, &QToolButton::clicked, &search_, &RouteSearch::dismiss);
        connect(&search_, &RouteSearch::changed, this, &SolverBar::refresh);
        connect(&search_, &RouteSearch::progressed, this, &SolverBar::refresh);
        onThemeChanged(this, [this] { refresh(); });
        hide();
    }

private:
    QPushButton* addButton(const QString& text, const QString& help, void (RouteSearch::*act)()) {
        auto* button = new QPushButton(text);
        button->setObjectName("solver " + text);
        button->setToolTip(help);
        button->setProperty("role", "small");
        layout()->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, act] {
            editor_.settle();
            std::invoke(act, search_); // GCC 12's UBSan miscompiles `.*` here.
            Q_EMIT editor_.sceneFocusRequested();
        });
        return button;
    }

    void refresh() {
        const std::optional<Report>& report = search_.report();
        setVisible(report.has_value());
        if (!report) {
            return;
        }
        const bool isOver = !report->isSearching;
        const bool wasStopped = report->solution && report->solution->end == SolveEnd::Stopped;
        mark_->setPixmap(markOf(*report).pixmap(QSize(20, 20), devicePixelRatioF()));
        heading_->setText(headingOf(*report));
        details_->setText(detailsOf(*report));
        progress_->setValue(report->progress.percent);
        progress_->setVisible(!isOver);
        cancel_->setVisible(!isOver);
        watch_->setVisible(search_.hasRoute());
        again_->setVisible(isOver && (report->isOutOfDate || wasStopped));
        close_->setVisible(isOver);
    }

    Editor& editor_;
    RouteSearch& search_;
    QLabel* mark_ = new QLabel;
    QLabel* heading_ = plainLabel({}, "title");
    QLabel* details_ = plainLabel({}, "hint");
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* cancel_ = nullptr;
    QPushButton* watch_ = nullptr;
    QPushButton* again_ = nullptr;
    QToolButton* close_ = iconButton("remove", "Close the solver's answer");
};

} // namespace

QWidget* makeSolverBar(Editor& editor, QWidget& scene) {
    QObject::connect(&routeSearchOf(editor), &RouteSearch::changed, &scene,
                     [&scene] { scene.update(); });
    return new SolverBar(editor);
}

} // namespace gantry
