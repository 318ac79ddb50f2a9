#pragma once

#include "editor/merge/conflict.h"

#include <functional>

namespace gantry {

/// What the values alone do not tell.
struct ValueRules {
    /// What a key that is left out stands for, where that can be merged with what is not.
    std::function<Slot(const Address&)> implied = [](const Address&) { return Slot(); };
    /// Whether a list there names things, so that both sides can add to it and take from it.
    std::function<bool(const Address&)> listsNames = [](const Address&) { return false; };
};

/// Key by key, however deep. Where the sides disagree it keeps ours, and adds to `conflicts`.
Record mergeRecords(const Address& at, const Versions<Record>& records, const ValueRules& rules,
                    Conflicts& conflicts);

} // namespace gantry
