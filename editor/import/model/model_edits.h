#pragma once

#include "editor/model/transaction.h"
#include "shared/asset/asset_store.h"

// Edits that need to know how large a model is. They pass over an entity whose model is not there.

namespace gantry {

/// The reference of the entity's model, or empty.
std::string modelOf(const OpenLevel& level, const EntityId& id);

/// Makes `reference` the look of each entity, sized to fit it. They play as they did.
void useModel(Transaction& edit, std::span<const EntityId> entities, const std::string& reference,
              AssetStore& assets);

/// Sizes each entity's model to its collider or hitbox, and stands it on the bottom of that. A
/// Walker's may be wider, as a tail or a stride is.
void fitModelToCollider(Transaction& edit, std::span<const EntityId> entities, AssetStore& assets);

/// Gives each entity a collider that just holds its model. If the model's pivot is not in its
/// middle, the entity moves there, and the model and the children stay where they are.
void fitColliderToModel(Transaction& edit, std::span<const EntityId> entities, AssetStore& assets);

} // namespace gantry
