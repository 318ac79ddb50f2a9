#pragma once

#include "shared/asset/baked_model.h"

#include <span>
#include <string_view>

// Finding the clip for a movement state among those that someone else has named.

namespace gantry {

struct MovementState {
    std::string_view name; ///< Of the clip that Gantry asks for.
    std::string_view help;
    /// What such a clip is called, best first, with commas between. It needs each word of one.
    std::string_view synonyms;
};

std::span<const MovementState> movementStates();

/// The clip of that very name, or else the one whose name is likeliest: `Robot_Running` for `run`.
std::optional<std::uint32_t> guessClip(std::span<const BakedClip> clips, std::string_view state);

} // namespace gantry
