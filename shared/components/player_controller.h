#pragma once

namespace gantry {

struct ComponentType;

/// Turns the player's buttons into the entity's Intent.
struct PlayerController {};

ComponentType describePlayerController();

} // namespace gantry
