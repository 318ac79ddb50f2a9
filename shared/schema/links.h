#pragma once

#include "shared/schema/field.h"

#include <algorithm>

namespace gantry {

/// Whether the field is an entity, or a list or record with one inside.
inline bool holdsLinks(const Field& field) {
    return field.kind == FieldKind::Entity || std::ranges::any_of(field.parts, holdsLinks);
}

} // namespace gantry
