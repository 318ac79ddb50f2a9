#include "editor/ui/problems/problems_panel.h"

#include "editor/ship/inspect.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"

namespace gantry {

ProblemsPanel::ProblemsPanel(Editor& editor) : editor_(editor) {
    setObjectName("problems");
    setAccessibleName("Problems");
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    delay_.setSingleShot(true);
    delay_.setInterval(300);
    connect(&delay_, &QTimer::timeout, this, &ProblemsPanel::check);
    for (const auto signal :
         {&CurrentLevel::replaced, &CurrentLevel::historyChanged, &CurrentLevel::saved}) {
        connect(&editor.current(), signal, &delay_, qOverload<>(&QTimer::start));
    }
    connect(this, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        if (const EntityId id = item->data(Qt::UserRole).toString().toStdString(); !id.empty()) {
            editor_.level().select({id});
            editor_.frame();
        }
    });
    delay_.start();
}

void ProblemsPanel::check() {
    constexpr std::size_t mostListed = 500;
    OpenLevel& level = editor_.level();
    if (level.workspace().isEditing()) {
        delay_.start();
        return;
    }
    AssetStore& assets = *editor_.current().assets();
    Compiled compiled =
        compileAndCheck(level.document(), level.resolved(), level.prefabs(), assets.paths());
    Problems problems = editor_.current().readWarnings();
    std::ranges::move(compiled.problems, std::back_inserter(problems));
    std::ranges::move(missingRoles(*compiled.level), std::back_inserter(problems));
    std::ranges::move(unreadableAssets(compiled.assets, assets), std::back_inserter(problems));
    countMissingAsErrors(problems);
    std::ranges::stable_sort(problems, std::greater{}, &Problem::severity);
    clear();
    for (const Problem& problem :
         std::span(problems).first(std::min(problems.size(), mostListed))) {
        const QIcon mark = problem.severity == Severity::Error ? icon("error", colours::error)
                                                               : icon("warning", colours::warning);
        auto* item = new QListWidgetItem(
            mark, toQt(problem.file.empty() ? explain(problem) : formatProblem(problem)), this);
        item->setData(Qt::UserRole, toQt(problem.entity));
    }
    if (problems.empty()) {
        (new QListWidgetItem(icon("check", colours::playing),
                             "No problems. Press Play to try the level.", this))
            ->setFlags(Qt::ItemIsEnabled);
    }
    setWindowTitle(problems.empty() ? "Problems" : QString("Problems  %1").arg(problems.size()));
}

} // namespace gantry
