#pragma once

#include "shared/schema/component_type.h"
#include "shared/schema/script.h"
#include "shared/script/source.h"

#include <lua.hpp>

namespace gantry::script {

/// Fills `type` and `callbacks` from the table on top of the stack, which `source` returned. The
/// name is read first, so it is known even if this fails.
void readDescription(lua_State* lua, const Source& source, ComponentType& type,
                     std::set<Callback>& callbacks);

} // namespace gantry::script
