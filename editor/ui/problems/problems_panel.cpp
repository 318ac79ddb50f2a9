#include "editor/ui/problems/problems_panel.h"

#include "editor/model/fixes.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/problems/problem_list.h"
#include "editor/ui/scripts/script_commands.h"
#include "editor/ui/state/script_log.h"
#include "shared/core/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>
#include <QScrollBar>

#include <fmt/format.h>

#include <utility>

namespace gantry {

ProblemsPanel::ProblemsPanel(Editor& editor)
    : editor_(editor), search_(editor), list_(new ProblemList), summary_(plainLabel({}, "hint")),
      wholeProject_(new QCheckBox("Whole project")), fixAll_(new QPushButton("Fix all")) {
    wholeProject_->setObjectName("whole project");
    fixAll_->setObjectName("fix all");
    fixAll_->setEnabled(false);
    summary_->setFixedWidth(140);
    auto* row = new QHBoxLayout(this);
    auto* controls = new QVBoxLayout;
    row->setContentsMargins({});
    row->addWidget(list_, 1);
    row->addLayout(controls);
    controls->setContentsMargins(0, 6, 8, 0);
    controls->addWidget(summary_);
    controls->addWidget(wholeProject_);
    controls->addWidget(fixAll_);
    controls->addStretch();

    connect(&search_, &ProblemSearch::found, this, [this](const SearchResult& result) {
        // A full list is slow to make, and most edits leave it as it was.
        const bool isFull = result.findings.size() >= SearchResult::mostListed;
        if (std::exchange(searched_, result) != result || !isFull || !isListOfShownFile_) {
            list();
        }
    });
    connect(&scriptLogOf(editor.play()), &ScriptLog::errorsChanged, this, &ProblemsPanel::list);
    connect(wholeProject_, &QCheckBox::toggled, &search_, &ProblemSearch::setWholeProject);
    connect(fixAll_, &QPushButton::clicked, this, &ProblemsPanel::fixAll);
    connect(list_, &ProblemList::chosen, this, &ProblemsPanel::goTo);
    connect(list_, &ProblemList::fixWanted, this, &ProblemsPanel::fix);
    connect(&editor.current(), &CurrentLevel::replaced, this, &ProblemsPanel::followLevel);
    connect(&editor.current(), &CurrentLevel::saved, this, &ProblemsPanel::followLevel);
    connect(&editor.current(), &CurrentLevel::projectReplaced, this, [this] {
        searched_ = {};
        findings_.clear();
        list_->clear();
    });
    followLevel();
}

void ProblemsPanel::followLevel() {
    isListOfShownFile_ = false;
    enableUnless(*wholeProject_,
                 editor_.current().hasGame() ? "" : "This level is not part of a project.",
                 "Checks every level, prefab and shared component.");
}

void ProblemsPanel::list() {
    isListOfShownFile_ = true;
    Findings findings;
    for (const Problem& error : scriptLogOf(editor_.play()).errors()) {
        findings.push_back({editor_.current().file(), error});
    }
    for (const Finding& finding : searched_.findings) {
        // Every level that is checked reports the same scripts.
        const auto isSame = [&](const Finding& other) {
            return other.problem.file == finding.problem.file &&
                   other.problem.line == finding.problem.line &&
                   other.problem.message == finding.problem.message;
        };
        if (!isInScript(finding.problem) || std::ranges::none_of(findings, isSame)) {
            findings.push_back(finding);
        }
    }
    constexpr std::size_t mostListed = SearchResult::mostListed;
    const std::size_t total = findings.size() + searched_.moreErrors + searched_.moreWarnings;
    const int current = list_->currentRow();
    const int scrolled = list_->verticalScrollBar()->value();
    findings_.assign(findings.begin(), findings.begin() + static_cast<std::ptrdiff_t>(std::min(
                                                              findings.size(), mostListed)));
    list_->clear();
    bool canFix = false;
    for (const Finding& finding : findings_) {
        canFix = (addRow(finding) && finding.file == editor_.current().file()) || canFix;
    }
    if (findings.empty()) {
        list_->addItem(new QListWidgetItem(icon("check", colours::playing),
                                           editor_.current().isPrefab()
                                               ? "No problems. Place it in a level to try it."
                                               : "No problems. Press Play to try the level."));
    } else if (total > mostListed) {
        list_->addItem(toQt(fmt::format("And {} more, which are listed once these are mended.",
                                        total - mostListed)));
    }
    list_->setCurrentRow(findings.empty() ? -1 : std::min(current, list_->count() - 1));
    list_->verticalScrollBar()->setValue(scrolled);

    const auto errors =
        searched_.moreErrors +
        static_cast<std::size_t>(std::ranges::count(
            findings, Severity::Error, [](const Finding& one) { return one.problem.severity; }));
    summary_->setText(toQt(counted(errors, "error") + ", " + counted(total - errors, "warning")));
    fixAll_->setEnabled(canFix);
    fixAll_->setToolTip(canFix ? "Makes every fix for the open tab, as one undo step."
                               : "Nothing in the open tab has a fix.");
    setWindowTitle(findings.empty() ? "Problems" : QString("Problems  %1").arg(total));
}

/// Returns whether it has a fix.
bool ProblemsPanel::addRow(const Finding& finding) {
    const Problem& problem = finding.problem;
    CurrentLevel& current = editor_.current();
    const Path place = problem.file.empty() ? finding.file : Path(problem.file);
    const QString source = placeInScript(place, isInScript(problem) ? problem.line : 0);
    const QString prefix = place == current.file() ? "" : source + "  ·  ";
    auto* item =
        new QListWidgetItem(problem.severity == Severity::Error ? icon("error", colours::error)
                                                                : icon("warning", colours::warning),
                            prefix + toQt(explain(problem)));
    const OpenFile* file = fileOf(finding);
    const auto fix = file ? fixFor(problem, *file->level, current.documents()) : std::nullopt;
    const QString label = fix ? toQt(fix->label) : isInScript(problem) ? "Edit script" : "";
    item->setData(ProblemList::fixLabelRole, label);
    item->setToolTip(
        asToolTip(toQt(formatProblem(problem)) + (fix ? "\nFix (Ctrl+Enter): " + label : "")));
    list_->addItem(item);
    return fix.has_value();
}

/// Null unless it is a level or a prefab that can be read.
OpenFile* ProblemsPanel::fileOf(const Finding& finding) const {
    CurrentLevel& current = editor_.current();
    if (finding.file == current.file()) {
        return &current.shown();
    }
    const bool hasScene = isAssetOfKind(finding.file, AssetKind::Level) ||
                          isAssetOfKind(finding.file, AssetKind::Prefab);
    return hasScene ? current.documents().load(finding.file).value_or(nullptr) : nullptr;
}

OpenFile* ProblemsPanel::reveal(const Finding& finding) {
    editor_.settle();
    OpenFile* file = fileOf(finding);
    if (file) {
        editor_.current().show(*file);
    } else if (!finding.file.empty()) {
        Q_EMIT editor_.notice("This problem is in " + pathToQt(finding.file));
    }
    return file;
}

void ProblemsPanel::goTo(int row) {
    if (std::cmp_greater_equal(row, findings_.size())) {
        return;
    }
    // A copy, since showing another tab changes the list.
    const Finding finding = findings_[row];
    const Problem& problem = finding.problem;
    if (isInScript(problem) && problem.entity.empty()) {
        openScript(editor_, window(), problem.file, problem.line);
        return;
    }
    if (!reveal(finding)) {
        return;
    }
    // With nothing selected, the whole level is framed and the inspector shows its settings.
    editor_.level().select({problem.entity});
    editor_.frame();
    if (problem.entity.empty() && problem.field == "layers") {
        Q_EMIT editor_.panelRequested("Layers");
    }
}

void ProblemsPanel::fix(int row) {
    if (list_->fixButton(row).isEmpty()) {
        Q_EMIT editor_.notice("This needs a choice of yours, so it has no fix.");
    } else if (const Finding finding = findings_.at(row); isInScript(finding.problem)) {
        openScript(editor_, window(), finding.problem.file, finding.problem.line);
    } else if (reveal(finding)) {
        editor_.level().select({finding.problem.entity});
        apply({finding.problem});
        if (!editor_.level().selection().empty()) {
            editor_.frame();
        }
    }
}

void ProblemsPanel::fixAll() {
    editor_.settle();
    Problems problems;
    for (const Finding& finding : findings_) {
        if (finding.file == editor_.current().file()) {
            problems.push_back(finding.problem);
        }
    }
    apply(problems);
}

void ProblemsPanel::apply(const Problems& problems) {
    const Result<int> fixed = applyFixes(problems, editor_.level(), editor_.current().documents());
    if (!fixed) {
        Q_EMIT editor_.notice(toQt(explain(fixed.error())));
    } else if (*fixed > 0) {
        Q_EMIT editor_.notice(toQt("Fixed " + counted(*fixed, "problem") + "."));
    }
}

} // namespace gantry
