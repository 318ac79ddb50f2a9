#pragma once

#include "shared/script/internals.h"
#include "shared/script/values.h"

namespace gantry::script {

/// Copies a component's scalar fields into the table `self` before a call, and out of it after. It
/// goes straight to the table's entries: through Lua's API, that took longer than most callbacks.
class SelfScalars {
public:
    /// Finds the entries. No script can add a key to `self`, so they stay in place. But one that is
    /// set to nil is lost, so bind again after any call from which not all were taken.
    void bind(lua_State* lua, int self, std::span<const Field> fields);

    void fill(const std::byte* component) const;
    /// Gives the first field that cannot hold its value, or null.
    const Field* take(std::byte* component) const;

private:
    struct Binding {
        const Field* field = nullptr;
        internals::Entry* entry = nullptr;
    };

    std::vector<Binding> bindings_;
};

} // namespace gantry::script
