#include "editor/ui/ship/ship_notes.h"

#include "editor/ship/inspect.h"
#include "editor/ui/common/user_text.h"
#include "shared/core/text.h"

namespace gantry {
namespace {

QStringList problemNotes(Problems problems) {
    constexpr std::size_t mostShown = 20;
    const bool isRefused = hasErrors(problems);
    std::erase_if(problems, [&](const Problem& problem) {
        return isRefused && problem.severity != Severity::Error;
    });
    if (problems.empty()) {
        return {"No problems were found."};
    }
    const std::string count = counted(problems.size(), isRefused ? "error" : "warning");
    QStringList lines{toQt("The game has " + count + (isRefused ? " to mend first:" : ":"))};
    for (const Problem& problem : std::span(problems).first(std::min(problems.size(), mostShown))) {
        lines << toQt("• " + levelStem(problem.file) + ": " + problem.message);
    }
    if (problems.size() > mostShown) {
        lines << "The Problems panel has the rest.";
    }
    return lines;
}

QString notesOn(const Project& project) {
    if (project.file.levels.empty()) {
        return "No level is ticked.";
    }
    AssetStore assets(project.paths());
    InspectedProject inspected = inspectProject(project, assets);
    QStringList unlisted;
    for (const auto& [file, level] : inspected.levels) {
        if (!project.numberOf(file)) {
            unlisted << toQt(levelStem(file));
        }
    }
    QStringList lines = problemNotes(std::move(inspected.problems));
    if (!unlisted.isEmpty()) {
        lines.prepend("A Goal leads to these, so they go in too: " + unlisted.join(", ") + ".");
    }
    return lines.join('\n');
}

} // namespace

ShipNotes::ShipNotes() {
    setReadOnly(true);
    setTabChangesFocus(true);
    setPlaceholderText("Checking the levels…");
    // Fixed, since a dialog that grows just as it opens can lose its place on the screen.
    setFixedHeight(76);
}

void ShipNotes::lookAt(Project project) {
    waiting_ = std::move(project);
    if (!worker_.joinable()) {
        start();
    }
}

void ShipNotes::start() {
    worker_ = std::jthread([this, project = *std::exchange(waiting_, {})] {
        const auto show = [this, notes = notesOn(project)] {
            worker_.join();
            if (waiting_) {
                start();
            } else {
                setPlainText(notes);
            }
        };
        QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
    });
}

} // namespace gantry
