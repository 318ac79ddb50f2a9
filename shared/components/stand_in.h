#pragma once

namespace gantry {

struct ComponentType;

/// Marks a moving body that was given no look, so that it is drawn as a plain block.
struct StandIn {};

ComponentType describeStandIn();

} // namespace gantry
