#pragma once

namespace gantry {

struct ComponentType;

/// Is taken by a touch of an entity with a PlayerController.
struct Collectible {};

ComponentType describeCollectible();

} // namespace gantry
