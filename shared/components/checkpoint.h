#pragma once

namespace gantry {

struct ComponentType;

/// Where a player comes back. `Progress::checkpoint` names the latest.
struct Checkpoint {};

ComponentType describeCheckpoint();

} // namespace gantry
