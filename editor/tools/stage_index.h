#pragma once

#include "editor/tools/extent_tree.h"
#include "editor/tools/footprint.h"

namespace gantry {

/// Where a Stage's entities show, so that drawing and picking cost what is in view. That takes in
/// all that is drawn for one: its looks, shadow, light, particles, hitbox, path and links.
///
/// It catches up with the Stage whenever it is asked. Replace it when looks change their sizes.
class StageIndex {
public:
    void follow(const Stage& stage, const LookSizes& sizes);

    /// All that may show in a rectangle of pixels, and a few more, hidden or not. In entity order.
    std::vector<Entity> find(const Stage& stage, const LookSizes& sizes, const View& view,
                             const Area& pixels);

private:
    Stage::Mark followed_;
    ExtentTree tree_;
};

} // namespace gantry
