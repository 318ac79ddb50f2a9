#pragma once

#include "editor/ui/state/editor.h"
#include "shared/time/reach.h"
#include "shared/time/timeline.h"

#include <QObject>

namespace gantry {

/// What the simulation says will happen, for drawing over the scene. Each answer is worked out when
/// it is asked for, and kept while it holds.
class Foresight : public QObject {
    Q_OBJECT

public:
    /// Each way from the tick that is shown.
    static constexpr int trailTicks = 5 * ticksPerSecond;

    explicit Foresight(Editor& editor);

    /// During a pause, the player's and then those of the selected bodies. Otherwise none.
    const std::vector<Trail>& trails();
    /// From the surface under the cursor, if it is switched on and the game is not running.
    const std::optional<Reach>& reach();

private:
    void compileAround(glm::vec2 place);

    Editor& editor_;
    std::optional<std::vector<Trail>> trails_;
    std::shared_ptr<const Level> level_; ///< Null from an edit until it is next needed.
    glm::vec2 compiledAround_{0};
    std::optional<glm::vec2> reachedFrom_;
    std::optional<Reach> reach_;
};

Foresight& foresightOf(Editor& editor);

} // namespace gantry
