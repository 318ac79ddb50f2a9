#pragma once

#include "editor/model/patch.h"
#include "shared/core/problem.h"

// Changes are Patches that only lead forwards: each record has its `after`, and no `before`.

namespace gantry {

/// The records of `patch` as they are on that side of it.
Patch changesOf(const Patch& patch, Towards side);

/// Makes `changes` lead to where `later` does.
void addChanges(Patch& changes, const Patch& later);

/// In the level format, so that whatever a level can hold is kept by the same code.
std::string writeChanges(const Patch& changes);
Result<Patch> readChanges(std::string text);

} // namespace gantry
