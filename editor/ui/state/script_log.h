#pragma once

#include "shared/sim/script_output.h"

#include <QObject>

#include <deque>

namespace gantry {

class PlayControl;

/// What scripts have said in the latest run. It outlasts the run, and starts afresh with the next.
class ScriptLog : public QObject {
    Q_OBJECT

public:
    struct Line : PrintedLine {
        bool isError = false;
    };

    static constexpr std::size_t mostLines = 1000;

    explicit ScriptLog(PlayControl& play);

    /// The latest ones, of ticks that were played. Scrubbing adds none.
    const std::deque<Line>& lines() const { return lines_; }
    /// How many there have been, with those that were dropped.
    std::size_t lineCount() const { return lineCount_; }
    /// Each once, since the scripts last changed.
    const Problems& errors() const { return errors_; }

    /// For a tick that has just been played.
    void hear(const ScriptOutput& output, int tick);
    void clearLines();
    void clearErrors();

Q_SIGNALS:
    void linesAdded();
    void linesCleared();
    void errorsChanged();
    /// A script has failed in a tick that was played.
    void failed(const gantry::Problem& error);

private:
    void add(Line line);
    void keep(const Problems& errors);

    std::deque<Line> lines_;
    std::size_t lineCount_ = 0;
    Problems errors_;
};

ScriptLog& scriptLogOf(PlayControl& play);

} // namespace gantry
