#include "editor/ui/problems/problem_search.h"

#include "editor/model/drafts.h"
#include "editor/ship/inspect.h"
#include "editor/ui/common/background.h"
#include "shared/core/rules.h"

#include <QGuiApplication>

namespace gantry {
namespace {

constexpr int delayMilliseconds = 200;

struct Copy {
    Path file;
    DocumentKind kind;
    MirrorPtr mirror;
    Problems readWarnings;
    bool isChecked = false; ///< Otherwise it is here only for the levels that use it.
};

/// All that a search needs. It is quick to take, since the search makes its own copies.
struct Snapshot {
    std::vector<Copy> copies;       ///< The shown one first.
    std::optional<Project> project; ///< Set if the files that are not open are to be checked too.
};

Snapshot snapshotOf(const CurrentLevel& current, bool wholeProject) {
    const auto copyOf = [](const OpenFile& file, bool isChecked) {
        return Copy{file.path, file.kind(), file.level->mirror(), file.readWarnings, isChecked};
    };
    Snapshot snapshot{.copies = {copyOf(current.shown(), true)}};
    if (wholeProject && current.hasGame()) {
        snapshot.project = current.project();
    }
    for (const OpenFile& file : current.documents().files()) {
        if (&file != &current.shown() && !file.path.empty() &&
            file.kind() != DocumentKind::Project &&
            (snapshot.project || file.kind() != DocumentKind::Level)) {
            snapshot.copies.push_back(copyOf(file, snapshot.project.has_value()));
        }
    }
    return snapshot;
}

Prefabs prefabsIn(const Snapshot& snapshot, const AssetPaths& paths) {
    std::map<Path, MirrorPtr> drafts;
    for (const Copy& copy : snapshot.copies) {
        if (copy.kind != DocumentKind::Level) {
            drafts[copy.file] = copy.mirror;
        }
    }
    return {registryAt(paths), loaderOfDrafts(paths, std::move(drafts))};
}

/// Those of the files as they are on disk.
std::map<Path, Problems> projectProblems(const Project& project, AssetStore& assets) {
    InspectedProject inspected = inspectProject(project, assets);
    std::map<Path, Problems> found = inspectLibrary(assets);
    found[project.root / projectFileName] = std::move(inspected.outsideLevels);
    for (auto& [file, level] : inspected.levels) {
        found[file] = std::move(level.problems);
    }
    return found;
}

Findings search(const Snapshot& snapshot, AssetStore& assets) {
    Findings findings;
    const auto add = [&](const Path& file, const Problems& problems) {
        for (const Problem& problem : problems) {
            findings.push_back({file, problem});
        }
    };
    auto saved =
        snapshot.project ? projectProblems(*snapshot.project, assets) : std::map<Path, Problems>();
    for (const Copy& copy : snapshot.copies) {
        if (copy.isChecked) {
            saved.erase(copy.file);
            add(copy.file, copy.readWarnings);
            add(copy.file, inspectDocument(copy.mirror->copy(), copy.file,
                                           prefabsIn(snapshot, assets.paths()), assets));
        }
    }
    for (const auto& [file, problems] : saved) {
        add(file, problems);
    }
    std::ranges::stable_sort(findings, std::greater{},
                             [](const Finding& finding) { return finding.problem.severity; });
    return findings;
}

SearchResult shortened(Findings findings) {
    SearchResult result;
    for (Finding& finding : findings) {
        if (result.findings.size() < SearchResult::mostListed || isInScript(finding.problem)) {
            result.findings.push_back(std::move(finding));
        } else {
            ++(finding.problem.severity == Severity::Error ? result.moreErrors
                                                           : result.moreWarnings);
        }
    }
    return result;
}

} // namespace

bool isInScript(const Problem& problem) {
    return problem.rule == rules::scriptError || problem.rule == rules::brokenScript;
}

ProblemSearch::ProblemSearch(Editor& editor) : editor_(editor) {
    delay_.setSingleShot(true);
    delay_.setInterval(delayMilliseconds);
    connect(&delay_, &QTimer::timeout, this, &ProblemSearch::start);
    for (const auto signal : {&CurrentLevel::replaced, &CurrentLevel::historyChanged,
                              &CurrentLevel::saved, &CurrentLevel::projectChanged,
                              &CurrentLevel::assetsSwapped, &CurrentLevel::soundsChanged}) {
        connect(&editor.current(), signal, this, &ProblemSearch::request);
    }
    // A missing file may have been put back while another program was in front.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &ProblemSearch::request);
    request();
}

void ProblemSearch::setWholeProject(bool whole) {
    wholeProject_ = whole;
    request();
}

void ProblemSearch::request() {
    isOutdated_ = true;
    delay_.start();
}

void ProblemSearch::start() {
    if (running_.valid() || editor_.level().workspace().isEditing()) {
        delay_.start();
        return;
    }
    if (const auto& theirs = editor_.current().assets(); editorAssets_.lock() != theirs) {
        editorAssets_ = theirs;
        assets_ = std::make_shared<AssetStore>(theirs->paths());
    }
    isOutdated_ = false;
    const bool isLarge = editor_.current().isLarge();
    running_ = std::async(std::launch::async,
                          [this, isLarge, snapshot = snapshotOf(editor_.current(), wholeProject_)] {
                              if (isLarge) {
                                  giveWayToTheWindow();
                              }
                              SearchResult result = shortened(search(snapshot, *assets_));
                              QMetaObject::invokeMethod(this, &ProblemSearch::finish,
                                                        Qt::QueuedConnection);
                              return result;
                          });
}

void ProblemSearch::finish() {
    if (const SearchResult result = running_.get(); !isOutdated_) {
        Q_EMIT found(result);
    }
}

} // namespace gantry
