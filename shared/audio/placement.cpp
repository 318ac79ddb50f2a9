#include "shared/audio/placement.h"

namespace gantry {
namespace {

/// A sound in one ear alone is tiring on headphones.
constexpr float panAtEdge = 0.6F;

/// News for the player, who must hear it wherever it happened.
bool isAnnouncement(EventKind kind) {
    return kind == EventKind::Win || kind == EventKind::Lose || kind == EventKind::LoseLife ||
           kind == EventKind::Respawn;
}

SoundPlacement placementOf(const Event& event, const Area& picture) {
    if (isAnnouncement(event.kind)) {
        return {};
    }
    const glm::vec2 place{event.position.x.toFloat(), event.position.y.toFloat()};
    const glm::vec2 nearest = glm::clamp(place, picture.min, picture.max);
    return {.gain = 1 - glm::distance(place, nearest) / picture.size().y,
            .pan = panAtEdge * (nearest.x - picture.centre().x) / (picture.size().x / 2)};
}

} // namespace

std::map<std::string_view, SoundPlacement> placeSounds(std::span<const Happening> happenings,
                                                       const Area& picture) {
    std::map<std::string_view, SoundPlacement> placed;
    for (const Happening& happening : happenings) {
        const SoundPlacement placement = placementOf(happening.event, picture);
        if (placement.gain > 0 && !happening.sound.empty()) {
            SoundPlacement& loudest = placed.try_emplace(happening.sound, placement).first->second;
            loudest = placement.gain > loudest.gain ? placement : loudest;
        }
    }
    return placed;
}

} // namespace gantry
