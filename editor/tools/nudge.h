#pragma once

#include "editor/model/entity_edits.h"

namespace gantry {

/// Moves the selection in steps for as long as an arrow key is held, as one undo step.
class Nudge {
public:
    explicit Nudge(OpenLevel& level)
        : starts_(startMove(level, level.selection())), edit_(level, "Nudge") {}

    void add(glm::dvec2 step) {
        edit_.restart();
        moveEntities(edit_, starts_, offset_ += step);
        edit_.publish();
    }

    void finish() { edit_.commit(); }

private:
    std::vector<MoveStart> starts_;
    Transaction edit_;
    glm::dvec2 offset_{0};
};

} // namespace gantry
