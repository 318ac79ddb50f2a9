#pragma once

#include "editor/tools/shown_stage.h"
#include "editor/tools/transforming.h"

namespace gantry {

/// Moves the selection in steps for as long as a key is held, as one undo step.
class Nudge {
public:
    explicit Nudge(OpenLevel& level)
        : originals_(originalsOf(level, movableSelection(level))), edit_(level, "Nudge") {}

    void add(glm::dvec3 step) {
        edit_.restart();
        moveBy(edit_, originals_, offset_ += step);
        edit_.publish();
    }

    void finish() { edit_.commit(); }

private:
    std::vector<Original> originals_;
    Transaction edit_;
    glm::dvec3 offset_{0};
};

} // namespace gantry
