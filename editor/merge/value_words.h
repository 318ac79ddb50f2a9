#pragma once

#include "editor/merge/conflict.h"
#include "shared/schema/registry.h"

// The values of a conflict, as a designer reads them. Long ones are cut short.

namespace gantry {

/// Its name, or else its id.
std::string nameOfEntity(const Document& document, const EntityId& id);
std::string nameOfLayer(const Document& document, const LayerId& id);

/// "A, B, C and 4 more".
std::string listed(std::vector<std::string> names);

/// `value` is what one version has at `at`.
std::string valueWords(const Address& at, const Slot& value, const Document& document,
                       const Registry& registry);

} // namespace gantry
