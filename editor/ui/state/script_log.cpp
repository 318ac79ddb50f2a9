#include "editor/ui/state/script_log.h"

#include "editor/ui/common/attached.h"
#include "editor/ui/state/play_control.h"

#include <algorithm>
#include <utility>

namespace gantry {
namespace {

/// One fault in a script can fail on every entity that has it.
constexpr std::size_t mostErrors = 50;
constexpr std::size_t longestLine = 1000;

} // namespace

ScriptLog::ScriptLog(PlayControl& play) : QObject(&play) {
    connect(&play, &PlayControl::opened, this, [this] {
        clearLines();
        clearErrors();
    });
    // An edit during a pause plays the last seconds again, and a script may fail in those.
    connect(&play, &PlayControl::advanced, this, [this, &play] {
        if (play.isActive() && !play.isRunning()) {
            keep(play.session()->scriptErrors());
        }
    });
}

void ScriptLog::hear(const ScriptOutput& output, int tick) {
    for (const PrintedLine& line : output.printed) {
        add({line});
    }
    for (const Problem& error : output.errors) {
        add({{.text = explain(error), .tick = tick, .file = error.file, .line = error.line}, true});
    }
    if (!output.printed.empty() || !output.errors.empty()) {
        Q_EMIT linesAdded();
    }
    if (!output.errors.empty()) {
        keep(output.errors);
        Q_EMIT failed(output.errors.front());
    }
}

void ScriptLog::clearLines() {
    lines_.clear();
    lineCount_ = 0;
    Q_EMIT linesCleared();
}

void ScriptLog::clearErrors() {
    if (std::erase_if(lines_, [](const Line& line) { return line.isError; }) > 0) {
        lineCount_ = lines_.size();
        Q_EMIT linesCleared();
    }
    if (!std::exchange(errors_, {}).empty()) {
        Q_EMIT errorsChanged();
    }
}

void ScriptLog::add(Line line) {
    if (line.text.size() > longestLine) {
        line.text = line.text.substr(0, longestLine) + "…";
    }
    lines_.push_back(std::move(line));
    ++lineCount_;
    if (lines_.size() > mostLines) {
        lines_.pop_front();
    }
}

void ScriptLog::keep(const Problems& errors) {
    const std::size_t before = errors_.size();
    for (const Problem& error : errors) {
        if (errors_.size() < mostErrors && std::ranges::count(errors_, error) == 0) {
            errors_.push_back(error);
        }
    }
    if (errors_.size() != before) {
        Q_EMIT errorsChanged();
    }
}

ScriptLog& scriptLogOf(PlayControl& play) {
    return attachedTo<ScriptLog>(play);
}

} // namespace gantry
