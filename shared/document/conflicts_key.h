#pragma once

#include "shared/schema/value.h"

namespace gantry {

/// The top-level key under which a merge lists what a person has yet to choose.
constexpr std::string_view conflictsKey = "mergeConflicts";

inline bool listsConflicts(const Member& setting) {
    return setting.name == conflictsKey && setting.value.as<ValueList>() != nullptr;
}

} // namespace gantry
