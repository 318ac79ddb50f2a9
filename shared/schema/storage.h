#pragma once

#include "shared/core/entity.h"
#include "shared/core/hash.h"
#include "shared/schema/constants.h"
#include "shared/schema/field.h"

#include <cstddef>

// Moves fields between the two forms that they take: Values, and the bytes of a live component.
// `base` points at the component, record or list item that holds the field.

namespace gantry {

using EntityById = std::function<Entity(const std::string& id)>;
using IdOfEntity = std::function<std::string(Entity)>;

/// `value` must have been conformed. Without `entityById`, entity fields refer to nothing.
void storeField(const Field& field, const Value& value, std::byte* base, Constants& constants,
                const EntityById& entityById = {});

Value loadField(const Field& field, const std::byte* base, const Constants& constants,
                const IdOfEntity& idOf = {});

/// Hashes what the field means, so neither padding nor the order of the constants matters.
void hashField(const Field& field, const std::byte* base, const Constants& constants,
               Hasher& hasher);

} // namespace gantry
