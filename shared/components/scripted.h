#pragma once

#include "shared/schema/registry.h"

#include <cstdint>

namespace gantry {

/// What scripts have asked of the systems for this entity.
struct Scripted {
    bool controlled = false;
    std::int32_t buttons = 0; ///< The bits of a Buttons.
    std::int32_t previousButtons = 0;
    bool signalHeld = false;
    bool signalPulse = false;
    bool losesLife = false;
};

ComponentType describeScripted();

/// How far one script has got on one entity. Each script has a type of its own for this.
struct ScriptRun {
    bool started = false;
    bool signalled = false;
    bool stopped = false;
};

ComponentType describeScriptRun(const std::string& script);

/// A registry lists that type just after its script.
constexpr TypeIndex runTypeOf(TypeIndex script) {
    return script + 1;
}

} // namespace gantry
