#pragma once

#include "shared/render/geometry.h"

namespace gantry {

/// A theme's colours, by their roles. What can be stood on is mid-toned with a bright top edge,
/// what can be used is warm, and what hurts is red and glows.
struct Palette {
    Paint panel; ///< The front of a mass.
    Paint seam;
    Paint recess;
    Paint frame; ///< The front, beside an open side.
    Paint wall;
    Paint deck;
    Paint trim; ///< The front, below a floor.
    Paint edge;
    Paint lamp;
    glm::vec3 core; ///< What everything darkens to, inside a mass.
    Paint rail{rgb(0xd08a2e)};
    Paint rung{rgb(0xf4bd58)};
    Paint spikeRoot{rgb(0x701420), rgb(0x500810)};
    Paint spikeTip{rgb(0xff6050), rgb(0xff4834)};
    Paint ember{rgb(0x801018), rgb(0xf02828)};

    /// `paint` at a place inside a mass (see ChunkCells::burial).
    Paint buried(Paint paint, float burial) const {
        const float light = 1 - burial;
        paint.colour = glm::mix(core, paint.colour, 0.12F + 0.88F * light * light);
        paint.glow *= light;
        return paint;
    }
};

inline Paint scaled(Paint paint, float brightness) {
    paint.colour *= brightness;
    return paint;
}

} // namespace gantry
