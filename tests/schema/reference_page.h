#pragma once

#include "shared/schema/registry.h"

namespace gantry::test {

/// The Markdown of `docs/components.md`, made from the descriptions.
std::string referencePage(const Registry& registry);

} // namespace gantry::test
