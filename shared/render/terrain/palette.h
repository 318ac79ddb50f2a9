#pragma once

#include "shared/render/geometry.h"

/// The terrain's colours. What can be stood on is mid-toned with a bright top edge, what can be
/// used is warm, and what hurts is red and glows.
namespace gantry::palette {

constexpr Paint panel{rgb(0x586d91)};
constexpr Paint seam{rgb(0x2c3750)};
constexpr Paint recess{rgb(0x202a3f)};
constexpr Paint frame{rgb(0x6f83a3)};
constexpr Paint wall{rgb(0x4a5a78)};
constexpr Paint deck{rgb(0x8fa0b8)};
constexpr Paint trim{rgb(0x8497b5)};
constexpr Paint edge{rgb(0xdce9f7)};
constexpr Paint lamp{rgb(0x204050), rgb(0x5fd8f0)};
constexpr Paint rail{rgb(0xd08a2e)};
constexpr Paint rung{rgb(0xf4bd58)};
constexpr Paint spikeRoot{rgb(0x701420), rgb(0x500810)};
constexpr Paint spikeTip{rgb(0xff6050), rgb(0xff4834)};
constexpr Paint ember{rgb(0x801018), rgb(0xf02828)};

/// `paint` at a place inside a mass (see ChunkCells::burial).
inline Paint buried(Paint paint, float burial) {
    constexpr glm::vec3 core = rgb(0x141e38);
    const float light = 1 - burial;
    paint.colour = glm::mix(core, paint.colour, 0.12F + 0.88F * light * light);
    paint.glow *= light;
    return paint;
}

inline Paint scaled(Paint paint, float brightness) {
    paint.colour *= brightness;
    return paint;
}

} // namespace gantry::palette
