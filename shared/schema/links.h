#pragma once

#include "shared/core/entity.h"
#include "shared/schema/constants.h"
#include "shared/schema/field.h"

#include <map>

namespace gantry {

/// Whether the field is an entity, or a list or record with one inside.
bool holdsLinks(const Field& field);

/// In a live component at `base`, replaces each link to a key of `copies` by its value.
void remapLinks(const Field& field, std::byte* base, Constants& constants,
                const std::map<Entity, Entity>& copies);

} // namespace gantry
