#pragma once

#include "shared/asset/baked_model.h"
#include "shared/project/model_settings.h"

// Import settings apply to what the baker gave, so that changing one needs no second baking.

namespace gantry {

/// What `settings` do to a model that has these bounds without them.
glm::mat4 placementFor(const Bounds& bounds, const ModelSettings& settings);

/// The clip that plays for `state`: the one that `settings` choose if the model has it, and
/// otherwise a guess.
std::optional<std::uint32_t> clipForState(std::span<const BakedClip> clips,
                                          const ModelSettings& settings, const std::string& state);

BakedModel adjusted(BakedModel model, const ModelSettings& settings);

} // namespace gantry
