#include "editor/ui/solver/route_search.h"

#include "editor/ui/common/attached.h"
#include "editor/ui/replays/proofs.h"
#include "editor/ui/state/editor.h"
#include "shared/play/check.h"
#include "shared/replay/record.h"

#include <chrono>

namespace gantry {
namespace {

/// Showing progress draws the window again, which without a GPU takes time from the search.
constexpr std::chrono::milliseconds progressInterval(500);

} // namespace

RouteSearch::RouteSearch(Editor& editor) : QObject(&editor), editor_(editor) {
    const CurrentLevel* current = &editor.current();
    connect(current, &CurrentLevel::opened, this, &RouteSearch::dismiss);
    connect(current, &CurrentLevel::changed, this, &RouteSearch::noteEdit);
    connect(current, &CurrentLevel::saved, this, &RouteSearch::keepRoute);
}

bool RouteSearch::hasRoute() const {
    return report_ && report_->solution && report_->solution->isFound();
}

void RouteSearch::start() {
    if (report_ && report_->isSearching) {
        return;
    }
    const CurrentLevel& current = editor_.current();
    OpenLevel& open = editor_.level();
    const Compiled compiled = compileAndCheck(open.document(), open.resolved(), open.prefabs(),
                                              current.assets()->paths());
    report_.emplace();
    const auto error = std::ranges::find(compiled.problems, Severity::Error, &Problem::severity);
    if (error != compiled.problems.end()) {
        report_->trouble = *error;
    } else {
        report_->isSearching = true;
        carried_ = current.project() ? current.project()->file.start : Carried();
        launch(compiled.level);
    }
    Q_EMIT changed();
}

void RouteSearch::launch(const std::shared_ptr<const Level>& level) {
    const int search = ++latest_;
    const auto post = [this](const auto& call) {
        QMetaObject::invokeMethod(this, call, Qt::QueuedConnection);
    };
    const auto tell = [this, search, post, last = std::chrono::steady_clock::time_point()](
                          const SolveProgress& progress) mutable {
        const auto now = std::chrono::steady_clock::now();
        if (now - last < progressInterval) {
            return;
        }
        last = now;
        post([this, search, progress] {
            if (search == latest_) {
                report_->progress = progress;
                Q_EMIT progressed();
            }
        });
    };
    workers_[search] = std::jthread([=, this, carried = carried_](const std::stop_token& stop) {
        Solution solution = solve(level, {.carried = carried, .stop = stop, .onProgress = tell});
        post([this, search, result = std::move(solution)] { finish(search, result); });
    });
}

void RouteSearch::finish(int search, const Solution& solution) {
    workers_.erase(search);
    if (search == latest_) {
        report_->isSearching = false;
        report_->solution = solution;
        keepRoute();
        Q_EMIT changed();
    }
}

void RouteSearch::cancel() {
    for (auto& [search, worker] : workers_) {
        worker.request_stop();
    }
}

void RouteSearch::dismiss() {
    cancel();
    ++latest_;
    if (report_) {
        report_.reset();
        Q_EMIT changed();
    }
}

void RouteSearch::watch() {
    if (hasRoute()) {
        editor_.settle();
        editor_.play().watch(report_->solution->route, carried_);
    }
}

void RouteSearch::noteEdit(const Patch& patch, std::span<const EntityId> entities) {
    // Art, and the level's name and look, make no difference to play.
    const bool matters = patch.layers || !patch.chunks.empty() || !entities.empty();
    if (matters && report_ && !report_->isOutOfDate) {
        cancel();
        report_->isOutOfDate = true;
        Q_EMIT changed();
    }
}

void RouteSearch::keepRoute() {
    if (!hasRoute() || report_->isOutOfDate || !report_->replay.empty()) {
        return;
    }
    const Result<Path> file = saveRoute(report_->solution->route);
    report_->replay = file.value_or(Path());
    report_->trouble = file ? std::nullopt : std::optional(file.error());
    Q_EMIT changed();
}

Result<Path> RouteSearch::saveRoute(const Inputs& route) const {
    const CurrentLevel& current = editor_.current();
    const std::string reference = current.reference();
    if (reference.empty()) {
        return fail({.message = "Save the level to keep the route as a replay."});
    }
    Proofs& proofs = proofsOf(editor_);
    PlayableLevels levels = proofs.levelsNow();
    const PlayableLevel& level = levels.get(reference);
    if (!level) {
        return fail(level.error());
    }
    const Replay replay = recordReplay(*level, reference, carried_, route);
    if (replay.outcome != Outcome::Won) {
        return fail({.message = "It does not win the level as loaded afresh, so it was not kept.",
                     .remedy = "Search again."});
    }
    // Asking twice gives the same route, which needs only one file.
    for (const ProjectReplay& kept : proofs.replays()) {
        if (std::error_code error; kept.level == reference && kept.replay.inputs == route &&
                                   kept.replay.carried == carried_ && exists(kept.file, error)) {
            return kept.file;
        }
    }
    return proofs.keep(replay, levelStem(reference) + "-solved");
}

RouteSearch& routeSearchOf(Editor& editor) {
    return attachedTo<RouteSearch>(editor);
}

} // namespace gantry
