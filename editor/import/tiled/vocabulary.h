#pragma once

#include "editor/import/tiled/element.h"

#include <cstdint>
#include <optional>

// What Tiled's formats allow in each element. All of it is either carried over, listed in the
// report by its reader, or a setting of Tiled's own window.

namespace gantry::tiled {

enum class AttributeKind : std::uint8_t { Number, Flag, Text, Any };

/// Nothing for an attribute that the element does not have.
std::optional<AttributeKind> kindOfAttribute(std::string_view element, std::string_view attribute);

/// Warns of whatever the vocabulary lacks, and of a second child where there can be only one. Such
/// children are taken out, so that readers meet only what they expect.
void vet(Element& root, const Warn& warn);

} // namespace gantry::tiled
