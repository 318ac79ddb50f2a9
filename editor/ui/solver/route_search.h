#pragma once

#include "editor/model/patch.h"
#include "shared/core/files.h"
#include "shared/solve/solver.h"

#include <QObject>

#include <thread>

namespace gantry {

class Editor;

/// "Can this be beaten?" for the level that is shown. It searches a compiled copy on other threads,
/// and never waits for them. An edit stops it, and showing another level forgets it.
class RouteSearch : public QObject {
    Q_OBJECT

public:
    /// All that there is to say about the latest search.
    struct Report {
        bool isSearching = false;
        bool isOutOfDate = false; ///< The level has been edited since it began.
        SolveProgress progress;
        std::optional<Solution> solution;
        Path replay;                    ///< Where the route was saved, if it was.
        std::optional<Problem> trouble; ///< Why it could not search, or could not save.
    };

    explicit RouteSearch(Editor& editor);

    /// Nothing before the first search, and once it is dismissed.
    const std::optional<Report>& report() const { return report_; }
    bool hasRoute() const;

    /// Does nothing while one is under way.
    void start();
    /// The report will say where it had got to.
    void cancel();
    void dismiss();
    void watch();

Q_SIGNALS:
    void progressed();
    /// Anything else in the report.
    void changed();

private:
    void launch(const std::shared_ptr<const Level>& level);
    void finish(int search, const Solution& solution);
    void noteEdit(const Patch& patch, std::span<const EntityId> entities);
    void keepRoute();
    Result<Path> saveRoute(const Inputs& route) const;

    Editor& editor_;
    std::optional<Report> report_;
    Carried carried_;
    int latest_ = 0; ///< The number of the search that the report is about.
    /// By number. One that was abandoned stays until it has noticed.
    std::map<int, std::jthread> workers_;
};

/// Each Editor has its own.
RouteSearch& routeSearchOf(Editor& editor);

} // namespace gantry
