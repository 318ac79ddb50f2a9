#include "shared/asset/adjusted_model.h"

#include "shared/asset/clip_guess.h"

#include <algorithm>
#include <array>
#include <set>

namespace gantry {
namespace {

glm::vec3 vectorOf(Heading heading) {
    static const std::array<glm::vec3, headingNames.size()> vectors{
        {{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {0, 1, 0}, {0, -1, 0}}};
    return vectors[static_cast<std::size_t>(heading)];
}

/// The rotation that takes `front` to +x and `up` to +y.
glm::mat3 turning(glm::vec3 front, glm::vec3 up) {
    return glm::transpose(glm::mat3(front, up, glm::cross(front, up)));
}

/// A cycle that ends where it began is left as it is.
void removeTravel(BakedClip& clip) {
    for (BakedTrack& track : clip.tracks) {
        const BakedKey first = track.keys.front();
        const BakedKey last = track.keys.back();
        if (track.property != NodeProperty::Translation || last.time <= first.time) {
            continue;
        }
        const glm::vec4 velocity = (last.value - first.value) / (last.time - first.time);
        for (BakedKey& key : track.keys) {
            key.value -= velocity * (key.time - first.time);
        }
    }
}

std::vector<BakedAlias> aliasesFor(std::span<const BakedClip> clips,
                                   const ModelSettings& settings) {
    std::vector<BakedAlias> aliases;
    for (const auto& [state, name] : settings.clips) {
        if (const auto clip = clipForState(clips, settings, state); clip || name.empty()) {
            aliases.push_back({state, clip});
        }
    }
    for (const MovementState& state : movementStates()) {
        const std::string name(state.name);
        if (const auto clip = guessClip(clips, name); clip && !settings.clips.contains(name)) {
            aliases.push_back({name, clip});
        }
    }
    return aliases;
}

} // namespace

glm::mat4 placementFor(const Bounds& bounds, const ModelSettings& settings) {
    const glm::vec3 up = vectorOf(settings.up);
    const glm::mat3 upright = turning(up.x == 0 ? glm::vec3(1, 0, 0) : glm::vec3(0, -up.x, 0), up);
    const glm::mat3 basis = turning(vectorOf(settings.facing), {0, 1, 0}) * upright *
                            static_cast<float>(settings.scale);
    const Bounds turned = bounds.transformed(basis, {});
    glm::vec3 pivot = settings.pivot == Pivot::File ? glm::vec3(0) : turned.centre();
    if (settings.pivot == Pivot::Bottom) {
        pivot.y = turned.min.y;
    }
    glm::mat4 placement(basis);
    placement[3] = glm::vec4(-pivot, 1);
    return placement;
}

std::optional<std::uint32_t> clipForState(std::span<const BakedClip> clips,
                                          const ModelSettings& settings, const std::string& state) {
    if (const auto chosen = settings.clips.find(state); chosen != settings.clips.end()) {
        if (chosen->second.empty()) {
            return std::nullopt;
        }
        if (const auto clip = std::ranges::find(clips, chosen->second, &BakedClip::name);
            clip != clips.end()) {
            return static_cast<std::uint32_t>(clip - clips.begin());
        }
    }
    return guessClip(clips, state);
}

BakedModel adjusted(BakedModel model, const ModelSettings& settings) {
    if (const glm::mat4 placement = placementFor(model.bounds, settings);
        placement != glm::mat4(1)) {
        model.placement = placement * model.placement;
        model.bounds = model.bounds.transformed(placement, placement[3]);
    }
    model.aliases = aliasesFor(model.clips, settings);
    static const std::set<std::string_view> travelling{"run", "carry-run", "dash", "climb"};
    for (const auto& [state, clip] : model.aliases) {
        if (settings.inPlace && clip && travelling.contains(state)) {
            removeTravel(model.clips[*clip]);
        }
    }
    return model;
}

} // namespace gantry
