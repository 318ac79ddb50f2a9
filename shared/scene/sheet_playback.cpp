#include "shared/scene/sheet_playback.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace gantry {
namespace {

bool turnsBack(const SheetClip& clip) {
    return clip.from != clip.to && (clip.direction == ClipDirection::PingPong ||
                                    clip.direction == ClipDirection::PingPongReverse);
}

/// The frames of one round. Going there and back shows each end once.
int stepsInRound(const SheetClip& clip) {
    return turnsBack(clip) ? 2 * (clip.to - clip.from) : clip.to - clip.from + 1;
}

/// As in Aseprite, each way of a ping-pong counts as a repeat.
std::int64_t stepsInAll(const SheetClip& clip) {
    const std::int64_t repeat = clip.repeat;
    if (repeat == 0) {
        return stepsInRound(clip);
    }
    return turnsBack(clip) ? repeat * (clip.to - clip.from) + 1 : repeat * stepsInRound(clip);
}

int frameOfStep(const SheetClip& clip, std::int64_t step) {
    const int round = stepsInRound(clip);
    const auto place = static_cast<int>(step % round);
    const int along = turnsBack(clip) ? std::min(place, round - place) : place;
    const bool startsAtEnd = clip.direction == ClipDirection::Reverse ||
                             clip.direction == ClipDirection::PingPongReverse;
    return startsAtEnd ? clip.to - along : clip.from + along;
}

int durationOfStep(const SpriteSheet& sheet, const SheetClip& clip, std::int64_t step) {
    return sheet.frames[static_cast<std::size_t>(frameOfStep(clip, step))].milliseconds;
}

/// Of the first `steps`, within one round.
std::int64_t durationOfSteps(const SpriteSheet& sheet, const SheetClip& clip, std::int64_t steps) {
    std::int64_t sum = 0;
    for (std::int64_t step = 0; step < steps; ++step) {
        sum += durationOfStep(sheet, clip, step);
    }
    return sum;
}

/// Rounded, since a tick that falls on a frame's start is seldom exact in binary.
std::int64_t toMilliseconds(float seconds) {
    return std::llround(std::max(static_cast<double>(seconds), 0.0) * 1000);
}

std::optional<int> frameOfLayer(const SpriteSheet& sheet, const ClipLayer& layer, float clock) {
    const SheetClip* clip = sheet.clipFor(layer.clip);
    clip = clip ? clip : sheet.clipFor(layer.fallback);
    if (!clip) {
        return std::nullopt;
    }
    const std::int64_t length = millisecondsOf(sheet, *clip);
    const std::int64_t age = toMilliseconds(layer.time);
    const auto share = static_cast<std::int64_t>(layer.time * static_cast<float>(length));
    switch (layer.timing) {
    case Timing::Loop:
        return frameAt(sheet, *clip, age, clip->repeat == 0);
    case Timing::Cycles:
        // A run keeps the times that its frames were given. A climb must stop with the climber.
        return frameAt(sheet, *clip, layer.clip == "climb" ? share : toMilliseconds(clock), true);
    case Timing::Fitted:
        return frameAt(sheet, *clip, share, false);
    case Timing::Gesture:
        return age < length ? std::optional(frameAt(sheet, *clip, age, false)) : std::nullopt;
    case Timing::Hold:
        break;
    }
    return frameAt(sheet, *clip, age, false);
}

} // namespace

std::int64_t millisecondsOf(const SpriteSheet& sheet, const SheetClip& clip) {
    const std::int64_t steps = stepsInAll(clip);
    const int round = stepsInRound(clip);
    return steps / round * durationOfSteps(sheet, clip, round) +
           durationOfSteps(sheet, clip, steps % round);
}

int frameAt(const SpriteSheet& sheet, const SheetClip& clip, std::int64_t milliseconds,
            bool loops) {
    const std::int64_t length = millisecondsOf(sheet, clip);
    std::int64_t left = loops ? milliseconds % length : std::min(milliseconds, length - 1);
    left %= durationOfSteps(sheet, clip, stepsInRound(clip));
    int step = 0;
    while ((left -= durationOfStep(sheet, clip, step)) >= 0) {
        ++step;
    }
    return frameOfStep(clip, step);
}

int frameFor(const SpriteSheet& sheet, const Animation& animation) {
    const float clock = animation.idleTime.value_or(0);
    for (auto layer = animation.layers.rbegin(); layer != animation.layers.rend(); ++layer) {
        if (const auto frame = frameOfLayer(sheet, *layer, clock)) {
            return *frame;
        }
        // Beneath the present state is only the one that is fading out.
        if (layer->timing != Timing::Gesture) {
            break;
        }
    }
    const SheetClip whole{.to =
                              sheet.clips.empty() ? static_cast<int>(sheet.frames.size()) - 1 : 0};
    const SheetClip* idle = sheet.clipFor("idle");
    return frameAt(sheet, idle ? *idle : whole, toMilliseconds(clock), true);
}

Area areaInSprite(const SpriteSheet& sheet, PixelPair offset, PixelPair size) {
    const glm::vec2 whole(sheet.frameSize[0], sheet.frameSize[1]);
    const glm::vec2 pivot =
        sheet.pivot ? glm::vec2((*sheet.pivot)[0], (*sheet.pivot)[1]) : whole / 2.0F;
    const glm::vec2 bottomLeft(static_cast<float>(offset[0]) - pivot.x,
                               pivot.y - static_cast<float>(offset[1] + size[1]));
    return {bottomLeft / whole.y, (bottomLeft + glm::vec2(size[0], size[1])) / whole.y};
}

} // namespace gantry
