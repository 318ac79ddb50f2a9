#pragma once

#include "shared/sim/systems/tick.h"

namespace gantry {

/// Finds what can be struck, by hitboxes as they stand when this is made. There is one at a time.
class Victims {
public:
    explicit Victims(const Tick& tick);

    /// Those whose hitboxes touch `area`, each once and in order.
    std::vector<Entity> touching(const Box& area) const;
    /// Those that touch `entity` in any way that isTouching() counts.
    std::vector<Entity> touching(Entity entity) const;

private:
    const Tick& tick_;
};

} // namespace gantry
