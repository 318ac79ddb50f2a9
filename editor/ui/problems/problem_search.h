#pragma once

#include "editor/ui/state/editor.h"

#include <QTimer>

#include <future>

namespace gantry {

struct Finding {
    /// The level, prefab or other file that was being checked. Empty for a level never saved.
    Path file;
    Problem problem;

    bool operator==(const Finding&) const = default;
};

using Findings = std::vector<Finding>;

bool isInScript(const Problem& problem);

/// What a search has found, cut to what a list can show.
struct SearchResult {
    static constexpr std::size_t mostListed = 500;

    Findings findings; ///< Errors first. Beyond `mostListed`, only those in scripts.
    std::size_t moreErrors = 0;
    std::size_t moreWarnings = 0;

    bool operator==(const SearchResult&) const = default;
};

/// Runs the checks of `gantry check` again shortly after each edit. They work on a copy in another
/// thread, and never start during a drag.
class ProblemSearch : public QObject {
    Q_OBJECT

public:
    explicit ProblemSearch(Editor& editor);

    /// Otherwise only what is shown is checked.
    void setWholeProject(bool whole);

Q_SIGNALS:
    /// Never of a state of the level that has since been edited.
    void found(const gantry::SearchResult& result);

private:
    void request();
    void start();
    void finish();

    Editor& editor_;
    bool wholeProject_ = false;
    bool isOutdated_ = false; ///< There has been an edit since the running search began.
    QTimer delay_;
    std::weak_ptr<AssetStore> editorAssets_;
    /// The search's own, since a store serves one thread. It is renewed with the editor's.
    std::shared_ptr<AssetStore> assets_;
    std::future<SearchResult>
        running_; ///< Last, so that the thread has ended before the rest goes.
};

} // namespace gantry
