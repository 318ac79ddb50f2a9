#include "runtime/saves/recording.h"

#include "shared/replay/replay_names.h"

#include <QDateTime>

#include <utility>

namespace gantry {

Result<void> saveRun(const Game& game, const Path& file) {
    return saveReplay(file, game.run().replayOf(game.session()));
}

Path fileForRun(const Game& game, const Path& folder) {
    const QString time = QDateTime::currentDateTime().toString("-yyyy-MM-dd-HHmm");
    return freeReplayFile(folder, levelStem(game.run().file) + time.toStdString());
}

Result<void> Recorder::finishRun(const Game& game) {
    if (!std::exchange(isBehind_, false) || first_.empty()) {
        return {};
    }
    return saveRun(game, std::exchange(isFirstUsed_, true)
                             ? freeReplayFile(first_.parent_path(), replayName(first_))
                             : first_);
}

} // namespace gantry
